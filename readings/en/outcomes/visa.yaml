# Whether a visa will be granted. Its purpose is not known, and the application may be ahead or already in.
"yes": "The cards look favourably on your visa."
almost: "The visa looks likely, though you may be asked for something more."
not-yet: "Your visa is not ready to be granted just yet."
"no": "The cards would not count on the visa as the application stands."
dated: "You should hear about your visa {{ time }}."
early: "There may be some movement on your visa {{ time }}."
undated: "No date shows yet for a decision on your visa."
out:
  clarity:
    with: doubt
    why: "What favours your visa is a story that is simple and true."
    for: "You are clear about why you are going and for how long, and an officer can follow that in a few minutes."
    against: "The room for doubt is shrinking, as one document after another says the same thing."
    close: "Keep everything that you say as consistent as those documents. When the decision comes, check the name, dates and conditions before you make any plans."
  steadiness:
    with: delay
    why: "Your visa comes from taking each official step in its turn."
    for: "You have the patience for forms, appointments and queues, and an application made that way gives nobody a reason to put it aside."
    against: "The long quiet stretch is drawing to an end, and your turn is getting closer."
    close: "So keep up one patient habit, and your turn will not pass unnoticed. Look at your messages once a day, including the junk folder."
  support:
    with: means
    why: "Your application is stronger for the people and papers behind it."
    for: "You have backing that can be shown, and a visa officer likes few things better than a claim that somebody else confirms."
    against: "The business of fees, proofs and translations is coming under control, with fewer gaps left to fill."
    close: "Keep your backers within reach in case one last gap appears. Let anyone named in the application know that they could be contacted."
failed:
  means:
    with: clarity
    why: "Your visa will be decided largely on the documents."
    for: "You have a clear head for detail, and can read a requirement for what it actually says."
    against: "A statement that is slightly too old, or a name spelt two ways, can stop a perfectly good application. The officer is not allowed to guess what you meant."
    close: "So read your papers as literally as the officer will. Go through a copy against the official list, and ask how to correct anything that differs."
  delay:
    with: steadiness
    why: "The visa office keeps its own calendar, and your plans are not on it."
    for: "You can keep your head through a long wait, and carry on with the things that do not depend on it."
    against: "The status can stay the same for weeks, and says nothing about the result. The temptation is to book something, just to feel that you are moving."
    close: "Let your patience protect your money as well. Note when the published waiting time ends, and keep every booking refundable until the visa is in your hand."
  others:
    with: support
    why: "The visa rests with an official who knows the rules and does not know you."
    for: "You can have people speaking for you, whether a host, an institution or a qualified adviser, and their word carries weight."
    against: "Policies shift, and officers have to judge strangers quickly. Your honest intentions count only as far as somebody has confirmed them."
    close: "So let those who know you supply what the official cannot see. Ask a registered adviser which letter or proof would help most in a case like yours."
  doubt:
    with: clarity
    why: "Other people's visa stories are making it harder to judge your own."
    for: "You know your own facts, and can tell an official source from a confident stranger."
    against: "For every applicant approved in a week, the forums have one refused for no reason. None of them had your circumstances, and each leaves you doubting a different page."
    close: "Your facts need comparing with only one thing, the current rules. Close the forums, and reread the official guidance for your exact type of visa."
  haste:
    with: steadiness
    why: "Hurry is the likeliest source of trouble with this visa."
    for: "You are capable of going slowly and doing things in order, which is all that a long form really asks."
    against: "With a journey waiting, it is tempting to guess at an answer or pay somebody who promises a short cut. Either can cost far more time than it saves."
    close: "The slow, orderly way is the quickest that you have. Check the official price and procedure before paying anyone, and distrust any guarantee."
  strain:
    with: support
    why: "So much hangs on this visa that it is hard to think about calmly."
    for: "You have people who care how this turns out, and who can stay calm about it more easily than you."
    against: "Worry sends you back over every answer at night, finding mistakes that are not there. It would also make a real request for information easy to misread."
    close: "So borrow a calmer reader for anything that matters. Ask one of them to go through each official message with you before you respond."
