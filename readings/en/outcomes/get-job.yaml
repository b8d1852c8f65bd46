# Whether the asker will get one particular job. The kind of work, and whether there has been an interview, are not known.
"yes": "This job looks likely to be yours."
almost: "You have a good chance of this job, though it is not yours yet."
not-yet: "The cards see no offer of this job just yet."
"no": "As things stand, this job looks likely to go elsewhere."
dated: "An offer of this job may come {{ time }}."
early: "There may be a first hint about this job {{ time }}."
undated: "The cards can put no date on an offer of this job."
open:
  any:
    out: "Your chances of this job look good."
    failed: "This job is still open, and you cannot count on it yet."
details:
  old-job:
    signs: ["old boss|job|company|employer|firm|manager & back|rehire~|return, job back, take me back, rehire~"]
    "yes": "Your old workplace looks likely to have you back."
    almost: "You have a good chance of going back, though it is not settled."
    not-yet: "The cards see no opening at your old workplace just yet."
    "no": "As things stand, your old workplace may not have room for you."
    note: "Someone who already knows the ropes saves an employer weeks, so much depends simply on whether there is a vacancy."
  bad-reference:
    signs: ["reference~ & sink|bad|ruin|hurt|worr*|sabotag*"]
    note: "Many references give little more than dates and a job title, and employers know that not every parting is happy."
  references:
    signs: ["reference~, referee~, background check"]
    hopeful: "Employers seldom trouble with checks for someone they have ruled out."
    doubtful: "Checks are a sign of real interest, but some employers run them on the whole shortlist, so wait for it in writing."
  trial:
    signs: ["trial, work trial"]
    note: "On a trial they expect a mishap or two, and mostly watch how you carry on afterwards."
  internal:
    signs: ["internal, inside candidate"]
    note: "An inside candidate is a known quantity, faults and all, which is why such contests go both ways."
  final:
    signs: ["final two|2|three|3|round|interview|stage, last two|round|stage, second|third|fourth round|interview, 2 nd interview|round, 3 rd interview|round, shortlist*, down to"]
    note: "Nobody gets this far unless they could do the job, so what remains is mostly a matter of fit."
  stumbled:
    signs: ["messed|screwed up, bombed, fluffed, blanked, rambled, froze, waffled, went badly|terribly, was late|nervous, stumbled"]
    note: "You remember your worst answer, while the people who heard it generally remember the conversation as a whole."
  good-signs:
    signs: ["went long|well|great|over, ran over|long, showed me, when i could|can start, notice period, start date, met the team, checked|viewed my linkedin, good sign"]
    hopeful: "Busy people do not usually spend extra attention on a candidate who does not interest them."
    doubtful: "That attention was a real compliment, though friendly employers often pay it to more than one person."
  waiting:
    signs: ["not heard, no word|news|reply|email, still waiting, said they would, heard nothing, ghost*"]
    note: "Employers nearly always take longer than they said, and a polite enquiry once their date has passed does no harm."
  unqualified:
    signs: ["no ... experience, underqualified, under qualified, not qualified, no degree, long shot, stretch"]
    note: "An advertisement is a wish list, and people are hired every day for being quick to learn the rest."
  need:
    signs: ["really need, need this|the, desperate, dream job, want it so"]
    note: "Wanting it this much makes the waiting harder, but it does no harm to your chances."
  scheme:
    names:
      the apprenticeship: "apprentice*"
      the internship: "intern, internship"
      the graduate scheme: "grad|graduate scheme|program*"
      the Fast Stream: "fast stream"
      the placement: "placement"
      the training contract: "training contract"
    "yes": "A place on {{ it }} looks likely to be yours."
    almost: "You have a good chance of {{ it }}, though it is not yours yet."
    not-yet: "The cards see no offer of {{ it }} just yet."
    "no": "As things stand, {{ it }} looks likely to go to someone else."
    note: "For a place like this they are choosing someone to teach, so promise counts for more than polish."
  public:
    signs: ["nhs, civil service, council, band <number>, hospital, government, police, university, lectureship, panel"]
    note: "Large institutions tend to score each candidate against a list and then take their time, so slowness tells you nothing."
  service:
    names:
      the barista job: "barista"
      the café job: "cafe, coffee shop"
      the bar job: "bar job|work, bartend*, pub"
      the Saturday job: "saturday job"
      the summer job: "summer job"
      the camp job: "camp"
      the shop job: "shop, store, retail, tesco, target, walmart, aldi, supermarket"
      the restaurant job: "restaurant, waitress*, waiter, server, mcdonalds"
    "yes": "The cards see you getting {{ it }}."
    almost: "You have a good chance of {{ it }}, though it is not yours yet."
    not-yet: "The cards see no offer of {{ it }} just yet."
    "no": "As things stand, {{ it }} looks likely to go to someone else."
    note: "For work like that, being pleasant and free at the right hours often counts for more than a CV."
  big-name:
    names:
      Deloitte: "deloitte"
      PwC: "pwc"
      KPMG: "kpmg"
      Google: "google"
      Amazon: "amazon"
      Microsoft: "microsoft"
      Apple: "apple"
      Barclays: "barclays"
      the BBC: "bbc"
      McKinsey: "mckinsey"
    "yes": "An offer from {{ it }} looks likely."
    almost: "You have a good chance with {{ it }}, though nothing is signed yet."
    not-yet: "The cards see no offer from {{ it }} just yet."
    "no": "As things stand, the cards do not see an offer from {{ it }}."
    note: "A name that big draws a crowd, so its answer says as much about numbers as about you."
  interview:
    signs: ["interview*"]
    note: "An interview means that they liked you on paper, which already puts you ahead of most who applied."
out:
  clarity:
    with: others
    why: "What counts for you is how closely your abilities match the work."
    for: "You understand what the employer needs done, and you can say plainly which parts you would do well. That makes you an easy person to choose."
    against: "The competition is looking less formidable. Other candidates have gaps of their own, and a longer CV is not always a better fit."
    close: "So say clearly what you can do, and never mind the others. Write down your three strongest points, ready for the next time you speak."
  warmth:
    with: doubt
    why: "This employer is choosing somebody to work beside, and that is in your favour."
    for: "You have a friendly way with people and a real interest in the job. Between two able candidates, that is often what settles it."
    against: "The suspicion that you are not quite qualified is fading. Few employers expect anyone to meet every requirement."
    close: "As the doubt fades, your friendliness comes across more easily. Next time you are in touch, mention the part of the work you would most enjoy."
  support:
    with: delay
    why: "Other people think well of you, and that will carry weight with this employer."
    for: "You have someone to vouch for you, whether they have taught you, employed you or worked alongside you. An employer finds that very reassuring."
    against: "The wait for a decision is getting shorter. A post can only stand empty for so long before the work piles up."
    close: "So when they are ready to decide, a good reference could settle it. Check that whoever you would name is happy to be asked."
failed:
  others:
    with: clarity
    why: "The employer will be comparing you with people you know little about."
    for: "You know what you can do, and you can match it to what this employer has asked for, point by point."
    against: "Other applicants have a case too, and one may simply suit the vacancy better. Imagining their qualifications only makes yours look smaller."
    close: "You cannot change the other applicants, so concentrate on what you know you can offer. Put your three best points in writing, ready for this job or the next."
  delay:
    with: openness
    why: "Filling this post is less urgent for the employer than it is for you."
    for: "You are open to new things, so your hopes need not all rest on this one place."
    against: "Hiring gets fitted in around everybody's other work. While the decision slips down their list, it is tempting to stop looking, as though that would be disloyal."
    close: "You have promised them nothing, so stay open to other jobs while they take their time. Find one more vacancy that interests you, and note the closing date."
  silence:
    with: warmth
    why: "Keenness counts with an employer, and it is easily lost in the formalities."
    for: "You care about getting this one, and people like to hire someone who will be glad to turn up."
    against: "The best reason for choosing you easily goes unsaid, because the language of applications is so stiff. A keen candidate ends up sounding like any other."
    close: "So tell them, in ordinary words, that you care. Work out one sentence on why you want this particular job, and use it if you speak to them."
  ideal:
    with: support
    why: "It is easy to pin too many hopes on one vacancy."
    for: "There are people who think well of your work, and their opinion will stand whichever way this employer decides."
    against: "You can picture yourself there already, with the journey planned and the first wages spent. Every day without an offer then feels like a loss."
    close: "Someone who knows your work can remind you that this is one job among many. Ask them where else they could see you doing well."
  haste:
    with: steadiness
    why: "The main risk to your chances is wanting everything settled today."
    for: "You can take things one stage at a time, and employers notice that quality in how a candidate behaves while they choose."
    against: "In a hurry, it is easy to send a message unchecked, chase too often, or agree to any hours and pay just to have an answer."
    close: "However much you want to know, let them see how patient you can be. Leave your next message to them for an hour, and reread it before sending."
  doubt:
    with: clarity
    why: "It is hard to convince an employer while you are wondering whether you are good enough."
    for: "You are honest about your abilities, so when you say that you can do something, an employer can rely on it."
    against: "Doubt fixes on the one requirement that you only half meet. It is easy to start apologising for a gap that nobody has noticed."
    close: "So be as honest about your strengths as about that gap. Write down three things that you would bring to this job, and keep them for whoever asks next."
