# Whether a visa will be granted. Its purpose is not known, and the application may be ahead or already in.
"yes": "The cards look favourably on your visa."
almost: "The visa looks likely, though you may be asked for something more."
not-yet: "Your visa is not ready to be granted just yet."
"no": "As the application stands, it is safer not to count on the visa."
dated: "You should hear about your visa {{ time }}."
early: "There may be some movement on your visa {{ time }}."
undated: "No date shows yet for a decision on your visa."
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
    against: "The long quiet stretch is drawing to an end, and your turn is getting closer."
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
    why: "The consulate works at its own pace, however urgent your plans are."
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
    why: "Conflicting stories from other applicants make it hard to judge your own chances."
    for: "You are clear about your own facts, and can tell an official source from a confident stranger."
    against: "It is easy to start doubting when you hear of one person approved in a week and another refused for no reason. Neither of them had your circumstances."
    close: "So compare your facts with the current rules, and leave the stories aside. Reread the official guidance for your exact type of visa."
  haste:
    with: steadiness
    why: "Hurry is the likeliest thing to cause trouble with your application."
    for: "You are capable of going slowly and doing things in order, which is all that a long form really asks."
    against: "When you are impatient to go, it is tempting to guess at an answer or pay somebody who promises a short cut. Either can cost far more time than it saves."
    close: "So take it slowly, one official step at a time. Check the real price and procedure before paying anyone, and distrust any guarantee."
  strain:
    with: support
    why: "So much hangs on your application that it is hard to think calmly."
    for: "You have people who care how this turns out, and who can stay calm about it more easily than you."
    against: "Worry can send you back over every answer, finding mistakes that are not there. It also makes an official letter easy to misread."
    close: "So let someone calmer read the important things with you. Ask them to go through each message from the office before you respond."
