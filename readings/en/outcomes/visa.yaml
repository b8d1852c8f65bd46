# Whether a visa will be granted. Its purpose is not known, and the application may be ahead or already in.
"yes": "The cards look favourably on your visa."
almost: "The visa looks likely, though you may be asked for something more."
not-yet: "A decision on your visa looks to be some way off yet."
"no": "As the application stands, it is safer not to count on the visa."
dated: "You should hear about your visa {{ time }}."
early: "There may be some movement on your visa {{ time }}."
undated: "No date shows yet for a decision on your visa."
open:
  what-ahead:
    out: "The outlook for your application is good."
    failed: "Your application may meet a question or two, so be ready for them."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay, doubt]
      "yes": "The cards think the visa will be approved, and that you can look forward to the journey."
      lead: "The visa looks likely to come through, after a wait with very little news."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an honest application with a clear reason to travel. That is what an officer is hoping to find in the file."
      against: "Against you was {{ card.nom }}, the wait, during which every box on the form starts to look wrong. But it {{ deed }}. Silence from a visa office usually just means a queue."
      close: "A good application is no worse for sitting in a pile. Keep copies of everything in one folder, and check your junk mail in case they ask for more. Book nothing you cannot cancel until the visa comes through."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, doubt]
      almost: "The visa could well be approved, though they may ask for more paperwork first."
      not-yet: "The visa may not be approved until they have seen more evidence."
      "no": "Do not count on the visa being approved until the paperwork has been checked."
      lead: "The visa looks likely to depend on how complete the paperwork is."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. There is a real reason for this journey, and it would make sense to anybody who heard it."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the paperwork. An officer can only go by what is in the file, and one missing letter or mismatched date can hold up a good case."
      close: "A good reason still has to be proved on paper. Go through the official checklist against the application, line by line. If anything is missing or wrong, ask the visa office or a registered adviser how to correct it."
    - helps: [support, steadiness]
      hinders: [delay, others]
      almost: "The visa will probably be approved, but later than you would like."
      not-yet: "The visa is unlikely to come through for some time yet."
      "no": "The visa may not come through as you hope, so it is wise to have a second plan."
      lead: "Expect the visa to be slow, with little you can do to hurry it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for proper advice. There are people who deal with these applications every day, and they can tell you what is normal."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an office you cannot see into. The decision rests with strangers, and meanwhile all your plans have to be made in pencil."
      close: "You cannot speed up the visa office, but you need not be left guessing. Look up the official processing time, and mark the day when it would be fair to enquire. Be wary of anybody who offers to guarantee the result for a fee."
details:
  asylum:
    signs: ["asylum, deport*, refugee, overstay*, removal"]
    warning: "Too much rests on this for the cards to guess at it."
    note: "A registered immigration adviser or a free legal clinic can tell you where you really stand, and deadlines matter, so ask soon."
  record:
    signs: ["caution, conviction~, criminal record, my record, arrested, dui, overstay*"]
    note: "Something on your record need not mean a refusal, but leaving it out when asked very often does."
    counsel: "Get the official copy of your record, and ask a registered immigration lawyer exactly how to declare it."
    avoid: [failed.strain, failed.doubt, out.clarity]
  working-holiday:
    signs: ["working holiday, whv, iec, camp america, j 1, au pair"]
    note: "Schemes like that run on fixed rules about age, funds and places, so most of the answer is on the official checklist."
    counsel: "Have your proof of funds and insurance ready, and give up no job or room until the visa is granted."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          "yes": "Your working holiday visa looks likely to come through, if you meet the scheme's rules."
          lead: "Your working holiday visa should be mostly a matter of ticking the right boxes and waiting."
          for: "For you is {{ card.nom }}, which {{ deed }}. These schemes exist because the country wants people like you to come, work a bit and spend it all on seeing the place. You have no need to be exceptional."
          against: "Against you was {{ card.nom }}, the nerves of having a whole adventure hang on one email. But it {{ deed }}. The decision goes by age, passport, funds and places, and you can check most of that yourself."
          close: "Careful paperwork is the best help you can give your working holiday. Go down the official checklist once more, keep your proof of funds handy, and book flights only when the visa is in writing."
      failed:
        - helps: [clarity, openness]
          hinders: [others, delay]
          almost: "You may well get your working holiday visa, though perhaps later than your plans assume."
          not-yet: "Your working holiday visa may take longer than you hope, or need another round."
          "no": "Do not treat the working holiday visa as certain until you have it in writing."
          lead: "Your working holiday visa depends on the scheme's rules and how many others are applying."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to go and make a life somewhere for a while, and the requirements are published for anyone to check."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is all the other people with the same idea. Some schemes have quotas or draws, and busy offices send things back over one missing document, however good a guest you would be."
          close: "Keep your plans movable until the visa is decided. Check the age limit and the dates on the official site, hold on to your job and your room, and see which other countries would have you."
  lottery:
    signs: ["lottery, ballot, picked"]
    "yes": "The cards are hopeful about the draw, though it is pure chance."
    almost: "You have a real chance in the draw, but only a chance."
    not-yet: "Your turn in the draw may not come this round."
    "no": "It is safer not to count on the draw."
    note: "Nothing that you do can tilt it, so the useful work is finding out what your other routes would be."
    counsel: "Ask an immigration lawyer now which other routes are open, so that the draw is not your only plan."
    avoid: [failed.means, failed.others, failed.haste, out.clarity, out.support]
  refused:
    signs: ["rejected|refused|denied & last|once|before|already|twice|again|previous*, reappl*"]
    note: "An earlier refusal is not the last word, provided that you declare it and answer the reason given."
    counsel: "Reread the earlier refusal letter, and check that each reason in it now has a document to answer it."
    avoid: [failed.doubt]
  extension:
    signs: ["extension, extended, renew*, expir*"]
    "yes": "The cards look favourably on your being able to stay."
    almost: "The extension looks likely, though you may be asked for something more."
    not-yet: "A decision on the extension looks to be some way off yet."
    "no": "It is safer not to count on the extension until you have it."
    note: "Find out exactly what you may do while it is pending, and keep proof of the day that you applied."
    counsel: "Keep the receipt for your extension handy, and take advice before you travel or change jobs while it is pending."
    avoid: [failed.haste]
  partner:
    signs: ["spous*, partner, fiance*, husband, wife, k 1, marriage"]
    note: "It is hard to have a life together waiting on an office, and a long wait is usual for this kind."
    counsel: "Go on saving the calls, visits and bills that you share, in case more proof of your life together is asked for."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The partner visa looks set to be granted, so that you can get on with your life together."
          lead: "Expect a long silence about the visa, perhaps a request for one more document, and then a decision."
          dated: "Good news on the partner visa could come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real relationship, which leaves a trail. All those tickets, messages and dull shared papers are just what an official is looking for."
          against: "Against you was {{ card.nom }}, the wait, with your whole future in a stranger's in-tray. It is easy to hear suspicion in the silence, when it is nearly always a backlog. The card {{ deed }}, and your turn should come."
          close: "You two have the truth on your side, and need only keep it well filed. Go on adding to your evidence, answer any request promptly, and book nothing that cannot be changed."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "The partner visa should come, though they may ask for more evidence first."
          not-yet: "The partner visa looks likely to keep you both waiting longer yet."
          "no": "Do not take the partner visa for granted, since a gap in the paperwork can hold up a real couple."
          lead: "The visa will be decided on documents and rules, more than on how much you love each other."
          dated: "The queue is slow, and a decision on the visa may come {{ time }}."
          undated: "There is no date for the visa while the file is still waiting to be picked up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are sticking together through a process that would try anybody, and that is something no office can refuse you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a checklist. The person deciding will never see you two in a room, only whether the figures and dates are in the form required, and they are in no hurry."
          close: "Your relationship is sound, so give your worry to the paperwork. Have a registered immigration adviser look over the file, and ask how to chase it once the published waiting time has passed."
  interview:
    signs: ["interview"]
    note: "Visa interviews are usually brief, and short true answers that match your form serve best."
    counsel: "Reread your own form the night before the interview, and practise saying why you are going in two sentences."
    avoid: [failed.delay, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "Your visa interview should go smoothly, and approval looks a reasonable hope."
          lead: "Expect a long wait, a few plain questions and a visa interview that is over sooner than you imagined."
          for: "For you is {{ card.nom }}, which {{ deed }}: a straightforward story. The officer mainly wants to hear that what you say matches what you wrote, and you are the leading expert on your own plans."
          against: "Against you was {{ card.nom }}, the fear that nerves will make you look suspicious. But it {{ deed }}, and they should settle with the first answer. Officers see shaking hands all day, and a brisk manner usually just means a long queue."
          close: "Short, true answers will serve you better at the interview than any polished speech. Reread your application the night before, put your documents in order, and practise giving your reason for going in two sentences."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "The interview may well lead to your visa, though you could be asked for something further first."
          not-yet: "You may not come out of the visa interview with a final answer on the day."
          "no": "Do not treat the visa as certain before the interview, and prepare for some searching questions."
          lead: "The visa interview is likely to be brief and brisk, and to turn on how clearly your papers back you up."
          for: "On your side is {{ card.nom }}, which {{ deed }}: preparation. The questions are much the same for everyone, and the documents required are listed in advance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A stranger has a few minutes to decide something that you have planned for months, and can only go by what is in front of them. Nerves may tempt you to explain too much, and bury the simple answer."
          close: "Make your case easy to follow, and you will have done your whole part. Check your papers against the official list, have a friend ask you the obvious questions, and book nothing unrefundable until the visa is issued."
  deadline:
    signs:
      - "before term|my|the|classes|semester, in time"
      - "on time, by september|august|january|october|june|july|december|christmas, before i fly|leave|travel|start, before our, flight is, start date, course|term|job|semester starts, fly|flying on|in|next, cutting it close|fine"
    note: "Tell whoever is expecting you that it is pending, since dates can often be moved for those who ask early."
    counsel: "Find out the very latest date that would still work, and whether the office has an official priority service."
    avoid: [failed.doubt, failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          "yes": "The cards think your visa will come through in time, though perhaps with only days to spare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an application moving along as it should. Visas often show no sign of progress until the day they are issued."
          against: "Against you was {{ card.nom }}, the calendar. Each day without news makes your date look closer and the office look slower. But it {{ deed }}, so the wait should be nearly done."
          close: "The visa can be on its way even while you hear nothing. Get ready everything that does not depend on it, so that you can move quickly. Keep any bookings changeable until you have it in writing."
      failed:
        - helps: [support, clarity]
          hinders: [delay, others]
          almost: "Your visa may come in time, but it looks very tight."
          not-yet: "Your visa may well arrive a little after the date you need it by."
          "no": "The cards would not count on the visa coming in time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the other people in your plans. Most colleges, employers, landlords and families have met a late visa before, and can often bend."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the queue. The visa office works to its own timetable, however much your date matters to you."
          close: "Your date may be easier to move than the visa office is. Tell whoever is affected that you are still waiting, and ask what the latest workable day would be. Check the official site for a way to flag urgent cases."
  waiting:
    signs: ["pending, processing, months, still waiting"]
    note: "A long silence usually means a long queue, and is no hint of a refusal."
    counsel: "Compare your wait with the published processing time, and once it is past that, enquire through the official channel."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "The signs are hopeful for your visa, and the long wait does not mean a refusal."
          lead: "Your visa application is most likely sitting in a long queue, and moving up it unseen."
          dated: "You may well have the decision on your visa {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. The forms are in and the hard work is done. Your file keeps its place whether or not you are thinking about it."
          against: "Against you was {{ card.nom }}, the weeks without a word. But it {{ deed }}. It is natural to imagine an official frowning over your case all this time, when it has probably spent most of it waiting to be opened."
          close: "Your part now is just to be easy to reach when the visa decision comes. Check the status and your spam folder once a week, and hold off booking anything that you cannot cancel."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          almost: "Your visa may well come through, but later than the published times suggest."
          not-yet: "The decision on your visa may take a while longer, which is no sign of a refusal."
          "no": "Do not plan around having the visa soon, though only the visa office can know the answer."
          lead: "The wait for your visa probably says more about the backlog than about your application."
          dated: "The queue seems slow, but a decision on your visa could come {{ time }}."
          undated: "There is no date for your visa decision yet, as the office has its checks to finish first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done what was asked and kept going with your life half packed, which is harder than people realise."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. It is a system that gives no news until it has finished. The status page looks the same on the day before a decision as it did on the first."
          close: "There are proper ways to ask about a slow visa, and they beat refreshing the page. Compare your wait with the official processing time, and if it is over, use the enquiry form or a registered adviser."
  family:
    signs: ["mom, mum, mother, dad, father, parents"]
    note: "For a family visit, officers look chiefly for the reasons that the visitor has to go home again."
    counsel: "Help your parent gather proof of home, income and family there, and book no flight until the visa comes."
  esta:
    signs: ["esta, eta, evisa, e visa"]
    note: "These are usually decided quickly, and the official site is the only one worth paying."
    counsel: "Check your status on the official site with your passport beside you, at least three days before you fly."
    avoid: [failed.others, failed.delay, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Your travel authorisation looks likely to come through without any fuss."
          lead: "Expect your travel authorisation to be settled by a short, dull message, after a wait that felt longer than it was."
          for: "For you is {{ card.nom }}, which {{ deed }}: how routine this is. Most of these applications are checked by a computer, which wants little more than answers that match your passport."
          against: "Against you was {{ card.nom }}, the guilty feeling that official questions give perfectly innocent people. But it {{ deed }}, and the suspense should be short. If you see the word “pending”, it is only the system's way of clearing its throat."
          close: "With your details right, there should be little to hold up the authorisation. Use only the official government site, check the passport number character by character, and look there for the result in case the email goes astray."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, delay]
          almost: "Your travel authorisation should come through, though it may take longer than the quickest cases do."
          not-yet: "Do not expect your travel authorisation instantly. Allow the full time that the official site gives."
          "no": "Do not treat your travel authorisation as granted until the official site says that it is."
          lead: "Whether your travel authorisation goes smoothly depends mostly on accurate details and enough time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about it before you reach the check-in desk, and the usual snags are ones that can be put right."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the form is so short that people rush it. A zero typed as a letter O is enough to cause trouble, and a computer will not see what you obviously meant."
          close: "Five careful minutes now could save you a bad hour at the airport. Compare the application with your passport, check its status on the government's own site, and pay nobody else who promises to speed it up."
  student:
    signs: ["student, study, f 1"]
    "yes": "The cards look favourably on your student visa."
    almost: "Your student visa looks likely, though you may be asked for something more."
    not-yet: "A decision on your student visa looks to be some way off yet."
    "no": "It is safer not to count on the student visa until you have it."
    note: "Your college's international office sees these every day, and is there to be asked."
    counsel: "Have the international office look over your proof of funds, and ask how late you could arrive if need be."
  work:
    signs: ["work permit|visa, skilled worker, sponsor*, h 1 b"]
    note: "Much of a work application rests on the employer's paperwork, so ask them how their part stands."
    counsel: "Ask the employer for the reference number of their part, and resign from nothing until the permit is granted."
  visitor:
    signs: ["schengen, tourist, visitor*, b 2"]
    note: "For a short stay, what counts most is showing how you will pay and why you will go home."
    counsel: "Keep your bank statements and proof of work or study together, and leave the trip refundable until you hear."
  sponsor:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, silence]
          "yes": "Visa sponsorship looks likely to come, once the right person knows exactly what is needed and by when."
          lead: "Sponsorship is likeliest to come through a manager who wants to keep you and has been given the facts."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you are worth to an employer. Finding and training somebody else is slow and expensive, and that can make a visa fee look quite reasonable."
          against: "Against you was {{ card.nom }}, the lack of a straight answer. But it {{ deed }}, and things should get definite. Vagueness about sponsorship often means only that nobody has looked up how it is done."
          close: "Make sponsoring you an easy job, and it has a much better chance of being done. Put your visa dates and the employer's steps on one page, checked by a qualified adviser, and ask for a decision in writing."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "You may well get visa sponsorship, but expect to do the chasing yourself."
          not-yet: "Sponsorship is not settled yet, and friendly words are not the same as paperwork."
          "no": "Do not count on an employer sponsoring you until it is in writing. Look into other routes as well."
          lead: "Sponsorship will probably turn on company policy and budget, more than on how well you are thought of."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking while there are still things you can do, and your skills would be of use to more than one employer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the deadline is yours alone. What decides where you live is, for a company, item nine on an agenda, and can be carried over to next month without anyone feeling unkind."
          close: "You need a yes or no early enough to act on it. Ask who decides on sponsorship and by what date, and meanwhile have a qualified immigration adviser go through your other options."
out:
  clarity:
    with: doubt
    why: "It helps your application that your reasons are simple and true."
    for: "You are clear about why you are applying and for how long, and an officer can follow that in a few minutes."
    against: "The room for doubt is shrinking, as one document after another says the same thing."
    close: "Keep everything that you say as consistent as those documents. When the decision comes, check the name, dates and conditions before you make any plans."
  steadiness:
    with: delay
    why: "Taking each official step in its turn is what gets your application through."
    for: "You have the patience for forms, appointments and queues, and an application made that way gives nobody a reason to put it aside."
    against: "The waiting should not last much longer, since your turn gets closer every day."
    close: "So wait a little longer, and make sure that you do not miss the answer. Look at your messages once a day, including the junk folder."
  support:
    with: means
    why: "Your application is stronger for the people and papers behind it."
    for: "You have backing that can be shown, and a visa officer likes few things better than a claim that somebody else confirms."
    against: "The business of fees, proofs and translations is coming under control, with fewer gaps left to fill."
    close: "If the office wants one more proof, your backers can supply it. Let anyone named in the application know that they could be contacted."
failed:
  means:
    with: clarity
    why: "Your documents are what will decide the application."
    for: "You have a clear head for detail, and can read a requirement for what it actually says."
    against: "A small slip in the paperwork, such as a name spelt two ways, can stop a perfectly good application. The officer is not allowed to guess what you meant."
    close: "So read your papers as literally as the officer will. Go through a copy against the official list, and ask how to correct anything that differs."
  delay:
    with: steadiness
    why: "The visa office works at its own pace, however urgent your plans are."
    for: "You are patient, and can carry on with the things that do not depend on the answer."
    against: "The wait can go on for weeks with no news, and that says nothing about the result. It is tempting to book something, just to feel that you are moving."
    close: "So be patient, and spend nothing that you could not get back. Note when the published waiting time ends, and keep every booking refundable until the visa is in your hand."
  others:
    with: support
    why: "The decision rests with an official who knows nothing about you beyond your file."
    for: "You can have people speaking for you, whether a host, an institution or a qualified adviser, and their word carries weight."
    against: "Somebody else has to judge your case, and quickly. However honest your intentions, an officer can go only by what has been confirmed."
    close: "So get those people to confirm what you say. Ask a registered adviser which letter or proof would help most in a case like yours."
  doubt:
    with: clarity
    why: "Other applicants' stories are a poor guide to your own chances."
    for: "You are clear about your own facts, and can tell an official source from a confident stranger."
    against: "It is easy to start doubting when you hear of one person approved in a week and another refused for no reason. Neither of them had your circumstances."
    close: "So compare your facts with the current rules, and leave the stories aside. Reread the official guidance for your exact type of visa."
  haste:
    with: steadiness
    why: "With a visa, the quickest way is usually the careful one."
    for: "You are capable of going slowly and doing things in order, which is all that a long form really asks."
    against: "When you are impatient for it, it is tempting to guess at an answer or pay somebody who promises a short cut. Either can cost far more time than it saves."
    close: "So take it slowly, one official step at a time. Check the real price and procedure before paying anyone, and distrust any guarantee."
  strain:
    with: support
    why: "So much hangs on your application that it is hard to think calmly."
    for: "You have people who care how this turns out, and who can stay calm about it more easily than you."
    against: "Worry can send you back over every answer, finding mistakes that are not there. It also makes an official letter easy to misread."
    close: "So let someone calmer read the important things with you. Ask them to go through each message from the office before you respond."
