# Whether a passport or another document will arrive in time. The deadline may be very near.
"yes": "Your document looks set to arrive in time."
almost: "The document should reach you in time, with little to spare."
not-yet: "Your document does not look ready to be sent yet."
"no": "At the present pace, do not count on the document arriving in time."
dated: "Your document should reach you {{ time }}."
early: "There may be word of your document {{ time }}."
undated: "The cards show no date yet for your document."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, silence]
      "yes": "Your document should arrive in time, even if it cuts things a little fine."
      lead: "Your paperwork looks to be moving along normally, however little you hear about it."
      dated: "Your document looks set to arrive {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain office routine. Yours is one of hundreds of similar cases, and with paperwork it is lucky to be dull."
      against: "The worry was {{ card.nom }}, the long stretch with no news. But it {{ deed }}, so that wait should be ending. Offices seldom write to say that all is well."
      close: "Hearing nothing does not mean that your papers have been forgotten. Make sure the people sending them have your correct address and email, and keep any reference number where you can find it."
  failed:
    - helps: [clarity, support]
      hinders: [delay, others]
      almost: "Your document may just arrive in time, but you will probably have to chase it."
      not-yet: "Your document looks likely to take longer than you were hoping."
      "no": "At the present pace, do not count on your document arriving in time."
      lead: "Your document seems to be sitting in a queue, and may need chasing."
      dated: "Expect your document {{ time }}, and ask whether it can be sent sooner."
      undated: "There is no date for your document yet; somebody at the issuing end has to pick it up first."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know exactly what you need and why, and a clerk can do more with that than with a general complaint."
      against: "The hold-up is {{ card.nom }}, which {{ deed }}. It is somebody else's in-tray. Papers get handled in the order they came, and nothing on yours says how much depends on it."
      close: "You cannot shorten the queue, but you can tell them why it is urgent. Ring with your details to hand and ask if anything is missing. Then find out whether a confirmation letter would do in the meantime."
details:
  travel:
    signs: ["passport~ & fly|flight|cruise|holiday|honeymoon|trip|vacation"]
    "yes": "The passport looks set to arrive before you travel."
    almost: "The passport should reach you before you travel, with little to spare."
    not-yet: "The passport does not look ready to be sent yet."
    "no": "At the present pace, do not count on the passport arriving before you travel."
    dated: "The passport should reach you {{ time }}."
    undated: "The cards show no date yet for the passport."
    note: "Passport offices often have a faster route for people with a booking, so keep proof of yours to hand."
    counsel: "Ring the passport office with your reference number and travel date, and check the last day for changing your booking."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The passport looks set to arrive before you travel, even if it gives you a fright first."
          lead: "Expect no news for a while, and then the passport turning up in time for the trip."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a system that is dull but does grind on. An application can show the same status for days, then be approved, printed and posted in a rush."
          against: "Against you was {{ card.nom }}, the wait, with the departure date getting closer each time the letterbox rattles. But it {{ deed }}, and the slow part seems to be nearly over."
          close: "The passport is probably moving, but the office does not know about your trip unless you say. Give them your travel date, ask about a faster service, and watch your junk folder for queries."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "The passport could just make it before you travel, but it may need chasing."
          not-yet: "The passport looks likely to keep you waiting until uncomfortably near the trip."
          "no": "At the present pace, do not count on the passport arriving before you travel."
          lead: "Whether the passport beats your departure depends on getting it out of the ordinary queue."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a firm travel date. It is the cause of all the worry, but it is also the one thing that passport offices tend to listen to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pile that your application is in. Nobody there knows that you have a suitcase out, and a query over a photograph can stop everything without a sound."
          close: "Your booking may do more to move the passport than any amount of waiting. Ring the office with proof of travel to hand and ask about urgent handling, then check what changing your tickets would cost."
  children:
    signs: ["passports"]
    "yes": "The passports look set to arrive in time."
    almost: "The passports should reach you in time, with little to spare."
    not-yet: "The passports do not look ready to be sent yet."
    "no": "At the present pace, do not count on the passports arriving in time."
    note: "Applications that were sent together often come back on different days, so do not panic at one envelope."
    counsel: "Track each passport by its own number, and ring about any that falls behind the others."
  which:
    names:
      your passport: "passport"
      your licence: "licence, license, provisional"
      your birth certificate: "birth certificate"
      your police certificate: "police certificate|check"
      your ID card: "id"
      your card: "card"
      the apostille: "apostille*"
      the reference: "reference"
      your National Insurance number: "ni number, national insurance"
      your DBS check: "dbs"
      your TSA PreCheck: "precheck, pre check"
      your Global Entry: "global entry"
      your ITIN: "itin"
      your EIN: "ein"
      your Freedom Pass: "freedom pass"
      your bus pass: "bus pass"
      your railcard: "railcard"
      your certificate: "my certificate, guilds certificate"
      your certification: "certification"
      your EHIC: "ehic"
      your GHIC: "ghic"
      your P45: "p45"
      your P60: "p60"
      your UTR number: "utr"
      your V5C: "v5c"
      your logbook: "logbook, log book"
      your W-2: "w 2, w2"
      your postal vote: "postal vote"
      your ballot: "ballot"
      your Social Security card: "social security card|number, ssn"
      your marriage certificate: "marriage certificate"
      your marriage licence: "marriage licence|license"
      your transcript: "transcript~"
      your diploma: "diploma"
      your blue badge: "blue badge"
      your background check: "background check"
      your security clearance: "security clearance"
      your parking permit: "parking permit"
      your Real ID: "real id"
      your ESTA: "esta"
      your PAN card: "pan card"
      your Aadhaar card: "aadhaar, aadhar"
      your deed poll: "deed poll"
      your car title: "car title"
      your tax file number: "tax file number, tfn"
    "yes": "{{ it | capitalize }} looks set to arrive in time."
    almost: "{{ it | capitalize }} should reach you in time, with little to spare."
    not-yet: "{{ it | capitalize }} does not look ready to be sent yet."
    "no": "At the present pace, do not count on {{ it }} arriving in time."
    dated: "{{ it | capitalize }} should reach you {{ time }}."
    undated: "The cards show no date yet for {{ it }}."
    counsel: "Check today where {{ it }} has got to, and make sure that whoever is sending it knows your deadline."
    failed:
      delay:
        with: clarity
        why: "The queue moves at its own speed, and takes no account of your date."
        for: "You have a definite day to work back from, which turns a worry into a sum."
        against: "The wait often runs past the estimate. Weekends and the post add days that nobody counted."
        close: "So do the sum while there is time to act. Ask whether {{ it }} can be hurried or collected, and by when you would have to request that."
      silence:
        with: warmth
        why: "Whoever is dealing with it may have no idea that you are in a hurry."
        for: "A courteous enquiry with a real date in it tends to bring out the helpful side of people."
        against: "No news is the difficulty. From outside, something that is nearly ready looks just like something stuck for want of a signature."
        close: "A friendly question will tell you which it is. Say when you need {{ it }}, and ask whether anything is missing."
      others:
        with: openness
        why: "It has to pass through several hands, and none of them is yours."
        for: "There may be more than one way to meet your deadline, and you are free to ask."
        against: "Other people's backlogs set the pace. One desk left empty for a week can use up all your margin."
        close: "So work on the other end as well. Ask whoever needs to see {{ it }} whether there is any leeway on the date."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "{{ it | capital }} looks set to arrive in time."
          dated: "{{ it | capital }} should reach you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an application with nothing wrong with it. Those move along without anyone needing to write to you, so hearing nothing can be a good sign."
          against: "Against you was {{ card.nom }}, the status that says “processing” for ever. It {{ deed }}, so things look to be moving. These offices go from total silence to an envelope on the mat with nothing in between."
          close: "Correct paperwork should get {{ it }} through, however little you are told. Check that they have the right address, keep the reference number handy, and open any dull-looking post."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "{{ it | capital }} should arrive, but it may be uncomfortably close."
          not-yet: "{{ it | capital }} is likely to take longer than you were hoping."
          "no": "Do not count on {{ it }} arriving in time unless you chase it."
          dated: "{{ it | capital }} may reach you {{ time }}, but ask the office if you need it sooner."
          undated: "There is no date for {{ it }} yet, so ask the office where it has got to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed the delay, and there is usually a quicker route for people who ask."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the queue. The office does not know how much hangs on this, and to it yours looks just like the envelope underneath."
          close: "A phone call may do more for {{ it }} than another week of watching the post. Ring as the lines open, with your reference and any deadline, and ask about urgent handling or a temporary proof."
  for-job:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "The paperwork looks set to come through in time for the job."
          lead: "Expect silence, then the clearance arriving all at once and the job going ahead."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an employer who wants this settled too. Waiting a few days for a document is far less trouble to them than finding somebody else."
          against: "Against you was {{ card.nom }}, the helplessness of having your wages depend on a stranger's in-tray. But it {{ deed }}. Slowness there usually means a queue, and your turn seems to be near."
          close: "The job should still be there when the paper comes, especially if they hear from you meanwhile. Send the employer a brief update, with any reference number and the date you were told to expect."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "The paperwork could just make it in time for the job, if somebody chases it."
          not-yet: "The paperwork may come a little after the job needs it, so ask now about some leeway."
          "no": "Do not count on the paperwork arriving by the date the job requires."
          lead: "The job depends less on when the paperwork comes than on how early you warn them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the problem coming while there is still time to talk, and employers meet this kind of hold-up constantly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two timetables that have never met. Whoever has your paperwork knows nothing about your deadline, and would get to it at the same speed if the job began next year."
          close: "You cannot do much about the queue, but dates at work can often be moved. Ask the employer whether they can chase it from their end, and what happens if it is a week late."
  tax:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The tax paperwork looks set to reach you in time, with not much to spare."
          lead: "Expect the tax paperwork to turn up without warning, and possibly online before it comes by post."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for routine. These things are turned out by the thousand, and sooner or later a machine gets to your name without anyone having to remember you."
          against: "Against you was {{ card.nom }}, the irritation of being given a deadline by the same system that is keeping you waiting. But it {{ deed }}, and the hold-up seems nearly over."
          close: "The paperwork is probably on its way, so be ready to use it the day it lands. Look in your online tax or payroll account, check that they have the right address, and get everything else together."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "The tax paperwork may just arrive in time, but it will probably need a phone call."
          not-yet: "The tax paperwork looks likely to keep you waiting past the point of comfort."
          "no": "Do not count on the tax paperwork coming in time, but there is usually a way round."
          lead: "The tax paperwork is waiting in someone else's queue, and you may have to start without it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have spotted the gap ahead of the deadline, and tax offices have a procedure for nearly everything if they are told in advance."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an office that is in no hurry. It may be a backlog or simply an old address, and either way nobody is going to ring and tell you."
          close: "You cannot issue the paperwork yourself, but you can show that you asked for it. Chase it in writing, keep a copy, and ask the tax office or payroll what to use in the meantime."
  pass:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your pass should come through soon, without much more waiting or any chasing."
          lead: "Your pass is most likely working its way through the office in the ordinary way."
          dated: "Look for your pass {{ time }}, though the issuing office can give you a firmer date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for routine. The office sends out these passes by the trayful, and yours only needs to be as unremarkable as the rest."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the queue, which is moving. Nobody writes to tell you so, and the first news is usually the envelope itself."
          close: "Hearing nothing about your pass is quite normal until the stated waiting time is up. Mark that date on the calendar, and open even the dullest post, since passes seldom come looking important."
      failed:
        - helps: [clarity, support]
          hinders: [delay, silence]
          almost: "Your pass should come, though it may take a phone call to move it along."
          not-yet: "Your pass is likely to take a little longer than you were expecting."
          "no": "Your pass may not turn up until you chase the office that issues it."
          lead: "Your pass may be held up by a backlog, or by some detail nobody has told you about."
          dated: "Your pass looks likely to arrive {{ time }}, and it is worth asking the office for its own estimate."
          undated: "There is no date for your pass yet; first find out whether the office has everything it needs."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done the applying, so there should be a record that somebody can look up in a minute."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an office in no hurry. A form can sit for weeks for want of a photograph or a tick, and it is you who must get about without the pass meanwhile."
          close: "Asking after your pass will do more than watching the letterbox. Ring with your reference, check the address they hold, and ask whether there is anything you can use until it comes."
out:
  steadiness:
    with: delay
    why: "Your application is moving through its stages in the ordinary way."
    for: "You have the patience to let a routine process run, without the second attempts that so often cause a muddle."
    against: "The slow part is ending. These things show no sign of life for ages, and then are approved and posted within days."
    close: "Be patient a little longer, and be ready for that quick finish. Check that your name is on the letterbox and that the doorbell works."
  clarity:
    with: means
    why: "Having the details right is what keeps your application moving."
    for: "You read instructions properly and give exact answers, which keeps an application out of the pile for queries."
    against: "The paperwork is getting through its checks, and little remains but printing and posting."
    close: "So give the document the same exact reading when it comes. Check the spelling and every date on the day that you open the envelope."
  support:
    with: strain
    why: "It helps that the people handling your application want to get it out."
    for: "You have help on your side, including staff who deal with tight deadlines daily and like to see them met."
    against: "The worry about the date is easing, and you can begin to think about what the document is for."
    close: "Leave the paperwork to them, and use your calmer mood to prepare. Keep the reference number handy, and get everything else ready for the day."
failed:
  delay:
    with: clarity
    why: "Applications are dealt with at the same pace however close your deadline is."
    for: "You can think clearly about dates, and work backwards from the day that matters."
    against: "The wait can be longer than advertised, once weekends and the post are added. Hoping for the best can use up the days in which something could be done."
    close: "So work out the last day on which you could still act. Find out whether there is an urgent service, and mark when you would need to use it."
  means:
    with: steadiness
    why: "One small detail on the form could hold up your application."
    for: "You are careful and thorough, and willing to check a thing that you are already fairly sure of."
    against: "A slip in the paperwork, such as a missing signature, stops the whole process. The message telling you so can lie unread while you think that all is well."
    close: "One more thorough check could get things moving. Look through your post, your junk folder and the application page for any request from the office."
  silence:
    with: clarity
    why: "The office cannot allow for a deadline that it has not been told about."
    for: "You can state your case in a few clear words: what you applied for, when, and the day that you need it."
    against: "Saying nothing and waiting feels like the proper thing to do. Meanwhile your application looks exactly like thousands that are in no hurry."
    close: "So tell them, in those few words, why yours is urgent. Contact the office with your reference number and proof of the date, and ask what can be done."
  others:
    with: support
    why: "Several people have to do their part before the envelope reaches you."
    for: "You have people who can help at your end, by taking in a delivery or sitting in a telephone queue."
    against: "Other people set the pace: a clerk, a printer and a courier, each with their own backlog. After all that, a knock when you are out can add days."
    close: "So let your helpers cover the one stage that you control. Find out how it will be delivered, and arrange for somebody to be there."
  strain:
    with: openness
    why: "The hardest part of waiting for the post is the worry, when you can do so little."
    for: "You are flexible, and can usually find a second way of doing something once you let yourself look."
    against: "Each day without news makes it easier to imagine your plans ruined. That is exhausting, and it brings the envelope no closer."
    close: "You will worry less once you have a second plan. Ask whoever needs the document whether they would accept a later date or temporary proof."
  haste:
    with: steadiness
    why: "A panicked attempt to speed up your application could make the wait longer."
    for: "You can keep calm and follow a procedure, even with a date bearing down on you."
    against: "In a hurry, it is tempting to apply again or pay a website that promises miracles. A second application can tangle the first, and the website only takes your money."
    close: "So stay calm enough to use the proper channel. Ask the issuing office itself before you cancel, resend or pay for anything."
