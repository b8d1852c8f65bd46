# Whether the asker will finish in time. The task, and whether hours or months remain, are not known.
quick: true
"yes": "You look set to finish in time."
almost: "You can make this deadline, but with little to spare."
not-yet: "At the present pace, the finish is further off than you would like."
"no": "As things stand, the deadline looks too tight for everything you have planned."
dated: "The work may be finished {{ time }}."
undated: "The cards cannot name the day when the work will be done."
open:
  how:
    out: "It can be done in the time, taken one piece after another."
    failed: "Finishing in time will mean deciding what to leave out."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, strain]
      "yes": "The cards think you will get it finished in time, even if the last stretch is a busy one."
      lead: "Expect a busy last stretch, and the job done at the end of it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the concentration that arrives as a deadline gets near, when you stop fiddling and get things done."
      against: "Against you was {{ card.nom }}, the sight of everything still to do, which always looks worse in a heap. But it {{ deed }}, and the work should go faster than you fear."
      close: "You can meet this deadline if you take one job at a time. List what is left, and start with the part you have been avoiding. Leave the finishing touches until last."
  failed:
    - helps: [clarity]
      hinders: [means, ideal]
      almost: "You can probably finish in time, if you settle for a plainer version."
      not-yet: "You will probably need a little longer than you have to finish all of it."
      "no": "You are unlikely to finish in time unless you leave something out."
      lead: "Finishing on time seems to depend on what you are willing to leave out."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell what has to be done from what would merely be nice, and that saves more time than hurrying."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that your plan has no slack. It only works if nothing takes longer than it should, and something always does."
      close: "You cannot add hours, but you can make the job smaller. Decide what the simplest acceptable version would be, and finish that first. If the deadline still looks doubtful, warn whoever is waiting now, while they can change their plans."
    - helps: [support]
      hinders: [others, delay]
      almost: "You should just about finish in time, if you can get a clear run at it."
      not-yet: "You will get it finished, but probably a little later than you wanted."
      "no": "At the present rate, the cards would not count on your finishing in time."
      lead: "Interruptions look like a bigger threat to your deadline than the work itself."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. It says that somebody would lend a hand if you asked. Even a person who cannot do the job can take another chore off you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything else that wants your attention. Your time comes in scraps, and half of each goes on remembering where you were."
      close: "With a little help, you could get one proper stretch of work in before the deadline. Ask somebody for a specific favour, then switch off your messages and see how far you get."
details:
  gave-word:
    signs: ["told my team|boss|manager|client|tutor|them ... have|finish|be, promised ... by"]
    note: "A date that you named yourself can also be changed by you, and early notice costs far less than a late apology."
    counsel: "Check your progress at the halfway mark, and tell the people you promised straight away if the date has to move."
  before-weather:
    signs: ["before the? rain|winter|frost|snow|dark"]
    note: "The weather gives no extensions, so what counts is reaching a stage that can safely be left."
    counsel: "Do whatever keeps the weather out first, and have a tarpaulin ready for the rest."
    avoid: [failed.silence, failed.others]
  for-fun:
    signs: ["finish the|this|my game|series|season|jigsaw|puzzle"]
    note: "This is one deadline that you are free to miss, with more of the fun left over if you do."
    counsel: "Clear one long stretch for it, and if it starts to feel like homework, let it run into next week."
    avoid: [failed.silence, failed.ideal, failed.delay, out.support, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, others]
          "yes": "You look set to finish in time, and to enjoy the last stretch most."
          lead: "You are likely to finish in a happy rush, once the end is in sight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that you actually like doing this. Few deadlines have that advantage, and “just a bit more” can get through a remarkable amount."
          against: "Against you was {{ card.nom }}, the slow patch in the middle, where real life keeps interrupting. But it {{ deed }}. Things speed up wonderfully when you can see how little is left."
          close: "Enjoying it should get you to the end faster than worrying about the date. Claim one long, undisturbed sitting this week, bring snacks, and stop at a point where you are keen to go on."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, delay]
          almost: "You could just finish in time, though it may take a late night or two."
          not-yet: "You are likely to finish, but a little after the date you have in mind."
          "no": "You may not finish in time, and this is one deadline that you can afford to miss."
          lead: "Finishing in time depends on how many free evenings you really have, and how you want to spend them."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You took this up for pleasure, and all the pleasure that you have had so far is yours to keep."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the clock. There is usually more left than it looks, and once you start working out how much you must do per night, you have given yourself homework."
          close: "It would be a shame to finish on time and not have enjoyed it. Count the free evenings that remain. If they are not enough, pick the part you most want to reach, and take that at your leisure."
  mishap:
    signs: ["laptop|computer died|broke|crashed|stolen, lost the|my file|work|draft, corrupted, deleted"]
    note: "A technical disaster is one of the better grounds for extra time, so report it today."
    counsel: "Look in your email and cloud storage for an earlier copy, and rewrite the outline while you still remember it."
    avoid: [failed.delay, failed.ideal]
  not-started:
    signs:
      - "not even? started|begun, have a|the title, blank page, written nothing, 0|zero|no words"
      - "not written a word, yet to start, not opened the doc|document|brief, done nothing, not done any, blank doc|document, starting from scratch, only just starting, not touched it"
    note: "The first paragraph is the slowest, so write a rough one and let it stay rough for now."
    counsel: "Put five headings on the page now, and write the easiest section first, without going back over it."
    avoid: [failed.ideal, failed.others, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, delay]
          "yes": "It is doable, and the cards see you making the deadline if you start now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wonderful concentration that comes with having no choice. You have also been thinking about this, in between avoiding it."
          against: "Against you was {{ card.nom }}, the blank page and the search for a good first sentence. But it {{ deed }}. Words come much faster once you have agreed to let them be bad."
          close: "You have time to write it, though not to write it beautifully. Split the word count under five headings, begin with the easiest, and keep the last hour for references and uploading."
      failed:
        - helps: [clarity, support]
          hinders: [delay, strain]
          almost: "You may just make the deadline, with a rougher piece than you would like."
          not-yet: "You are likely to need a little longer than the deadline allows, so ask now."
          "no": "The deadline looks too tight for the piece you meant to write, so aim for a simpler one."
          for: "{{ card.nom }}, which {{ deed }}, says that you have finally looked at the clock. There are still marks to be had, and a plain piece collects far more than an empty page."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sums that assume you will type without stopping, and never need to read, eat or think."
          close: "Get something handed in, and find out what your fallback is. Check the late penalty and ask about an extension, then write your whole argument in five sentences and start expanding them."
  several:
    signs: ["<number>|two|three|four|five deadlines|modules|essays|assignments|papers, same day|week, double shift"]
    note: "With so much falling together, rank things by what lateness would cost, and ask early whether one can move."
    counsel: "Get a rough version of every one of them done before you improve any, starting with the nearest."
    avoid: [failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, haste]
          "yes": "You can get it all in on time, if you take the deadlines one after another."
          lead: "You are likely to get through the pile by putting it in order and settling for good enough."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing one thing at a time. Several deadlines make a great noise together, but each is only a piece of work of a kind that you have done before."
          against: "Against you was {{ card.nom }}, the panic that has you thinking about all of them while doing none. But it {{ deed }}. It should drop sharply as soon as the first is handed in."
          close: "There looks to be time for all of it, though not for polishing. Give each piece a slot, start with the quickest, and get a plain version of everything done before you improve anything."
      failed:
        - helps: [clarity, support]
          hinders: [strain, means]
          almost: "You should get most of it in on time, but one deadline may need to move."
          not-yet: "You may need a little longer to get everything in, so ask for it now."
          "no": "You are unlikely to meet every deadline as things stand, so choose which ones matter most."
          lead: "With so much due together, the result depends on what you put first and how early you ask for time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen the pile-up before it has happened, and a request made beforehand gets a much kinder hearing than an apology afterwards."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a simple shortage of hours. Each deadline was set as if it were the only one, and the plan of not sleeping works for about a night."
          close: "You cannot make more hours, but you may be able to move a date. Rank the deadlines by what lateness would cost, ask today for an extension on the most movable, and begin on the top one."
  extension:
    signs: ["extension + deadline|got|given|enough|essay"]
    note: "Extra time disappears quickly if it feels like a reprieve, so treat the first day as the last."
    counsel: "Set your own deadline two days inside the extension, and do the hardest section today."
    avoid: [failed.silence]
  portal:
    signs: ["portal, tender, upload*, turnitin, grant, bid"]
    note: "Online forms are at their slowest in the last hour, so send a workable version early if you can."
    counsel: "Log in to the portal now, and check the file types, size limits and closing hour while there is time."
  catch-up:
    signs: ["catch up, lectures, reading list, syllabus, revis*"]
    "yes": "You look able to cover what matters in time."
    almost: "You can cover most of it, with little time to spare."
    not-yet: "At the present pace, catching up will take longer than you would like."
    "no": "The time looks too short to cover all of it."
    note: "Not every page matters equally, and summaries and past questions will show you which ones do."
    counsel: "Pick the third of the material that comes up most, learn that properly, and skim the rest."
    avoid: [failed.silence, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          "yes": "You can catch up in time, at least on everything that really matters."
          lead: "Catching up should go faster than you expect, once you take the important parts first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a knack for picking out the point. Courses repeat themselves a good deal, and taken in one run the material joins up better than it does week by week."
          against: "Against you was {{ card.nom }}, the size of the backlog. Counting it again feels like work and gets none of it done. It {{ deed }}, so the pile should shrink quickly once you begin."
          close: "Be choosy, and the time you have should be enough. Use the syllabus or past questions to mark what is essential, and do the first of those now, before making a beautiful timetable."
      failed:
        - helps: [clarity, support]
          hinders: [strain, ideal]
          almost: "You can get through most of the material in time, if you skim the rest."
          not-yet: "Catching up properly will probably take longer than you have allowed."
          "no": "There looks to be too much to cover in the time, so choose what to leave out."
          lead: "How far you catch up depends on what you are willing to skip."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The material is not all equally important, and a few main ideas usually carry most of a course."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the plan to do it all, in order, without sleeping. It works on paper. In practice you end up knowing the beginning very well and reading the same sentence at two in the morning."
          close: "Learning the main things properly will serve you better than having glanced at everything. Ask a classmate which topics mattered most, start with those, and use summaries for the rest. Stop at a set time and go to bed."
  house:
    signs: ["house|flat|room|place|apartment ... ready|clean|cleaned|tidy|tidied|packed, clean|tidy the house|flat"]
    "yes": "The place looks set to be ready in time."
    almost: "You can have the place ready, with minutes to spare."
    not-yet: "At the present pace, the place will take longer than you would like."
    "no": "There may not be time to get every room as you want it."
    note: "Begin with what is seen from the front door, and remember that cupboards close."
    counsel: "Go round with one box for everything that has no home, and then clean the rooms in the order they will be seen."
    avoid: [failed.silence]
  handmade:
    names:
      the quilt: "quilt"
      the cakes: "cakes"
      the cake: "cake"
      the dress: "dress"
      the costume: "costume~, cosplay"
      the blanket: "blanket"
      the knitting: "knit*, jumper, sweater, crochet*"
      the cross-stitch: "cross stitch"
      the embroidery: "embroidery"
      the crochet: "crochet"
      the jumper: "jumper"
      the sweater: "sweater"
      the cardigan: "cardigan"
      the scarf: "scarf"
      the shawl: "shawl"
      the socks: "socks"
      the cosplay: "cosplay"
      the curtains: "curtains"
      the painting: "painting"
      the portrait: "portrait"
      the scrapbook: "scrapbook"
      the photo album: "photo album|book"
      the model kit: "gundam, airfix, model kit"
      the miniatures: "miniatures, warhammer"
      "the doll’s house": "dolls house, dollhouse"
      the jigsaw: "jigsaw"
      the invitations: "invitations, invites"
      the decorations: "decorations"
      the bunting: "bunting"
      the cupcakes: "cupcakes"
      the cookies: "cookies"
      the mural: "mural"
      the float: "float"
    "yes": "You look set to have {{ it }} finished in time."
    almost: "You can finish {{ it }}, but with little time to spare."
    not-yet: "At the present pace, {{ it }} will take longer than you would like."
    "no": "To have {{ it }} ready in time, you may need a simpler design."
    note: "With anything made by hand, the finishing takes longest, and only the maker ever sees what was left out."
    counsel: "Time one section of {{ it }}, multiply it out, and simplify now if the sum does not fit."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, strain]
          "yes": "You should have {{ it }} finished in time, if only just."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for practised hands. You are quicker now than when you started, and handmade things look like a heap until quite suddenly they look done."
          against: "Against you was {{ card.nom }}, the urge to undo a bit that is not quite right. But it {{ deed }}. You are the only person who will ever find that flaw, unless you point it out."
          close: "You have time to finish {{ it }}, so long as you keep going forwards. Divide what is left by the days remaining, and keep the last of them free for finishing touches."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, delay]
          almost: "You can probably finish {{ it }} in time, if you leave out one fiddly part."
          not-yet: "At this pace, {{ it }} may be finished a little after the day."
          "no": "You are unlikely to finish {{ it }} in time without simplifying the design."
          for: "{{ card.nom }}, which {{ deed }}, is the care you are putting in. That will show in the result, however plain you make it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the last tenth of the work, which takes about as long as the other nine. It is also the part that gets done at one in the morning, and then done again."
          close: "A simpler version that is ready will please you more than a grand one in pieces. Time yourself on one section of {{ it }}, do the multiplication, and decide today what to leave out."
  marking:
    signs: ["marking, grading, reports & term|school|class|pupils|students"]
    "yes": "You look set to get through the pile in time."
    almost: "You can get through the pile, but with little to spare."
    not-yet: "At the present pace, the pile is going down too slowly."
    "no": "The pile looks too big for the time, if every one gets your best."
    note: "Time the first five, and you will know how many minutes each of the rest can have."
    counsel: "Split the marking into piles of five, and give each piece one thing done well and one to improve."
  accounts:
    signs: ["accounts, tax return, taxes, year end, vat, payroll"]
    note: "With figures, it is the missing paperwork that holds things up, so chase that before anything else."
    counsel: "List the figures that you are still missing, send for them today, and fill in the rest while you wait."
  tonight:
    signs: ["midnight, tonight, all nighter, in <number> hrs|hours|hour, due ... noon|tomorrow, <number> am & due, by <number> pm? $"]
    note: "With only hours to go, a complete rough version is worth more than a beautiful first half."
    counsel: "Put your phone in another room, and keep the last twenty minutes before the deadline for sending it."
    avoid: [failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, strain]
          "yes": "You are going to get it in on time, though not with much to spare."
          lead: "The next few hours should get more done than the last few days, now that there is no choice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wonderful concentration of the last minute. Decisions that would have taken you an afternoon will now take four seconds."
          against: "Against you was {{ card.nom }}, the urge to get the beginning just right. Many a deadline has been missed with a beautiful first page. But it {{ deed }}, so you should keep moving."
          close: "You have time to finish this, provided that you do not also try to perfect it. Rough out every part to the end, and set an alarm for fifteen minutes before it is due. Now put the cards away."
      failed:
        - helps: [clarity, support]
          hinders: [means, ideal]
          almost: "You can just make the deadline, if you hand in something plainer than you meant to."
          not-yet: "You may need a little longer than the deadline allows, so say so before it passes."
          "no": "You are unlikely to finish the full version in the hours that are left."
          lead: "Making this deadline depends on what you are willing to leave out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what this piece of work is really for, so you can tell the parts that count from the trimmings."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the clock. There is more to do than there are hours, and a fair share of each hour is going on working out how many are left."
          close: "You cannot add time, but you can shrink the job. Pick the three things that it must contain and do only those. If even that will not fit, send a message now saying when it will be ready."
  words:
    signs: ["<number> k? words|word|worder|pages"]
    note: "Divide the length under a few headings, and it becomes several short pieces instead of one long one."
    counsel: "Work out how many words that makes for each sitting, and write the first lot before you read anything more."
  work:
    names:
      the essay: "essay"
      the dissertation: "dissertation, diss"
      the thesis: "thesis"
      the coursework: "coursework"
      the portfolio: "portfolio"
      the homework: "homework"
      the assignment: "assignment"
      the report: "report"
      the presentation: "presentation, slides"
      the catalogue: "catalogue"
      the book: "manuscript, novel, book"
      the project: "project"
      the tax return: "tax return|form, my taxes, self assessment"
      the spreadsheet: "spreadsheet"
      the sprint: "sprint"
      the order: "big order, the order"
      the application: "application"
      the proposal: "the|my|grant proposal"
      the tender: "tender"
      the pitch deck: "pitch deck"
      the slides: "slides"
      the paper: "my|the|this paper"
      the article: "article"
      the chapter: "chapter"
      the draft: "draft"
      the manuscript: "manuscript"
      the novel: "novel"
      the script: "script"
      the translation: "translation"
      the edit: "the|my edit|edits"
      the video: "video"
      the website: "website"
      the code: "code"
      the accounts: "accounts"
      the payroll: "payroll"
      the audit: "audit"
      the budget: "budget"
      the marking: "marking"
      the grading: "grading"
      the lesson plans: "lesson plan~"
      the paperwork: "paperwork"
      the personal statement: "personal statement"
      the capstone: "capstone"
      the poster: "poster"
      the reading: "the|my reading"
      the commission: "commission"
      the album: "album"
      the speech: "speech"
      the newsletter: "newsletter"
      the renovation: "renovation"
      the decorating: "decorating"
      the packing: "packing"
      the assignments: "assignments"
    "yes": "You look set to have {{ it }} done in time."
    almost: "You can get {{ it }} done, but with little time to spare."
    not-yet: "At the present pace, {{ it }} will take longer than you would like."
    "no": "The time looks too short to do {{ it }} as fully as you planned."
    dated: "You may have {{ it }} finished {{ time }}."
    counsel: "List what {{ it }} still lacks, and give each item its own day, keeping the last one spare."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "You will get {{ it }} done in time, by the look of it, if without much to spare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the speed you find once you are properly started. More of the thinking is already done than the page shows."
          against: "Against you was {{ card.nom }}, the dread that makes you tidy a drawer instead. It {{ deed }}, so sitting down should get easier. Avoiding the work has probably been more tiring than doing it."
          close: "You can finish {{ it }} if you let the first version be rough. Set a timer for twenty-five minutes, begin with the easiest part, and correct nothing until it rings."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, means]
          almost: "You can just about finish {{ it }} in time, if you settle for good enough."
          not-yet: "You may need longer for {{ it }}, so see about more time now."
          "no": "At this pace, you are unlikely to finish {{ it }} as fully as you planned."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what the finished thing has to contain, so you can tell the essentials from the trimmings."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the splendid version in your head, which would need about twice the hours you have. Plans like that also assume that you will never be tired or interrupted."
          close: "It is better to finish {{ it }} plainly than to have half of it perfect. List what is left, cross out a third, and if it still will not fit, ask about moving the date before it arrives."
  team-project:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [others, delay]
          "yes": "Your team looks set to make the deadline, with a scramble at the end."
          lead: "Expect little to seem finished until late, and then the team's pieces to come together fast."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wonderful effect of a date getting close. People who have been impossible to pin down suddenly answer messages, and things that were essential turn out not to be."
          against: "Against you was {{ card.nom }}, the waiting on other people's parts, which you can neither do nor hurry. But it {{ deed }}, and the main blockage should shift."
          close: "The team can finish in time if everybody knows which bit is theirs. Send round a short list of what is left, with one name against each item, and put the pieces together a day early."
      failed:
        - helps: [clarity, support]
          hinders: [others, silence]
          almost: "Your team could just make the deadline, if something gets cut now."
          not-yet: "Your team looks likely to finish, but a little after the deadline."
          "no": "At the present pace your team will struggle to deliver everything on time."
          lead: "Whether the team finishes on time depends on finding out how far behind each part really is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking at the date and the work together, and somebody in a team has to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “nearly done”. Everyone says it, since nobody wants to be the one who is late, and each is privately counting on somebody else to be later."
          close: "You cannot do the whole team's work, but you can get the truth on to the table. Ask everyone to show what they have today, agree what can be dropped, and warn whoever is expecting it while that is still useful."
  others-hands:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "They should get it done in time for your date, even if there is little to spare."
          lead: "Things seem to be moving at their end, and should come through just before you need them."
          for: "For you is {{ card.nom }}, which {{ deed }}. What is a cliffhanger for you is routine for the people handling it, and they get hundreds like yours through every week."
          against: "Against you was {{ card.nom }}, the stretch in the middle when you hear nothing. It {{ deed }}, so expect some movement. These things tend to look stuck until the moment they are done."
          close: "Your part is over, and theirs looks likely to be finished on time. Keep the receipt or reference where you can find it, and check once on the day before it is due."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "It should come through in time, but close enough to your date to be worth a phone call."
          not-yet: "It may come through a little after your date, so ask now for some leeway."
          "no": "Do not rely on them being in time, and have a fallback ready for the day."
          lead: "Things seem to be moving slowly at their end, and your date may be a squeeze."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the risk early, and can show that the wait is at their end."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the queue. Yours is one among many, taken in order by people who do not have your date circled. Refreshing the page, sadly, does not move you up."
          close: "A few days' delay is usually forgiven when people have been warned. Ask for an update, then tell whoever is expecting it when you set things going, and find out what happens if it is late."
  will-it-move:
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, strain]
          "yes": "The deadline looks likely to move, and you should get some extra time."
          lead: "Extra time is likeliest to come from a short, honest request made before the deadline."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It suggests some slack behind the date. Whoever set it would probably prefer good work a little late to a rushed job on the dot."
          against: "Against you was {{ card.nom }}, the dread of admitting that you need longer. It {{ deed }}. People who set deadlines hear this often, and what they really mind is being told afterwards."
          close: "There should be room for an extension if you speak up in time. Say what is done and name the date you can meet. Until the new deadline is confirmed, keep working to the old one."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You may get a little extra time, but less than you are hoping for."
          not-yet: "Word on an extension may come late, so keep working to the deadline you have."
          "no": "Do not count on the deadline moving."
          lead: "The deadline looks fairly firm, and any extra time will need a good reason and a definite date."
          for: "For you is {{ card.nom }}, which {{ deed }}: the time that is still left. It is probably enough for more than you think, once none of it goes on refreshing your inbox."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Your date may be tied to other people's, or to a rule that has to be the same for everyone. Even a sympathetic person cannot always shift it."
          close: "Treat the deadline as real, and any extension as a bonus. Ask once, briefly, if you have not already. Then work out the plainest version you could hand in, and do the essential part first."
out:
  steadiness:
    with: strain
    why: "Steady progress is what will get this done."
    for: "Once you are under way you keep going, even in the dull stretches, and each finished piece makes the next one quicker."
    against: "The weight of it is lifting. What was one enormous task is turning into a short list of ordinary ones."
    close: "So carry on at the same pace, one item at a time. Write the list out, and leave a little time at the end for checking and handing over."
  clarity:
    with: ideal
    why: "What saves you is knowing what can be left out."
    for: "You understand what the work is for, so you can see which parts have to be right and which only have to be there."
    against: "Any urge to make it perfect is fading, and simply getting it done is starting to look good enough."
    close: "Now that it need not be perfect, you can decide what to cut. Strike one optional item off the plan, and note it for another occasion."
  support:
    with: delay
    why: "You do not have to get this done alone."
    for: "There is help to be had, whether it is someone to check a part or just to keep the world away while you work."
    against: "The slow stage is ending. Things that would not get started are moving, and each makes the next one easier."
    close: "So a little help now will go a long way, with the work moving at last. Tell one person when you mean to finish, and give them one small thing to do."
failed:
  ideal:
    with: clarity
    why: "The time may allow for finishing it or perfecting it, but hardly both."
    for: "You can tell what is essential in this job from what would merely be nice, and that judgement is worth hours now."
    against: "Wanting it perfect can keep you polishing one part while another has not been started. Nobody will admire the polish if the rest is missing."
    close: "So secure the essentials, and let the polishing have whatever time is left over. Decide the least that would count as finished, and do that first."
  delay:
    with: steadiness
    why: "Everything hangs on the part of the job that is easiest to put off."
    for: "Once you have begun something, you are good at keeping going. Only the first few minutes give you trouble."
    against: "It is tempting to leave the awkward part until later and do the easy things first. It gets no smaller, and the time gets shorter."
    close: "Once you have started that part, you will find it easier to keep going. Set a timer for a quarter of an hour, and begin, badly if necessary."
  strain:
    with: support
    why: "Your energy is in more danger of running out than your time."
    for: "You have people who would gladly help, and they need not understand the work to take other things off your hands."
    against: "Pressing on when you are tired feels responsible, but you get very little done, and some of it has to be done again."
    close: "So accept enough help to buy yourself a rest, and the remaining hours will count for more. Ask someone to see to a meal or an errand, and stop properly while they do."
  haste:
    with: steadiness
    why: "Rushing is the thing most likely to make you late."
    for: "You work well when you go steadily, finishing one piece before you pick up the next, and that is quicker than it feels."
    against: "In a hurry, it is easy to jump between parts and skip the instructions. Everything ends up nearly done, and one slip can undo an hour."
    close: "Doing one thing at a time is still your fastest way to finish. Number the pieces that remain, and touch nothing else until the first is complete."
  silence:
    with: clarity
    why: "If the time is too short, it helps to say so before it runs out."
    for: "You can make an honest estimate of what is left, and people can plan around an honest estimate."
    against: "It is more comfortable to say nothing and hope for a miraculous last stretch. Yet a date is easiest to move, or a task to trim, before it falls due."
    close: "So be honest while there is still time to change the plan. Tell anyone who is counting on it what will be ready, and ask about the rest."
  others:
    with: openness
    why: "Other people can take up the time that you need to finish."
    for: "You are flexible about how and where you work, and can change the order of a job without losing the thread."
    against: "Someone interrupts, or sits on an answer that you need, because the deadline is not theirs. Each small hold-up leaves you less to spare."
    close: "Since they will not hurry for you, use your flexibility to work around them. Find the piece that needs nobody else, and take it somewhere you will not be disturbed."
