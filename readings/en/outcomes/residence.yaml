# Whether residence or citizenship will be granted. The stage is not known, and much may depend on it.
slow: true
"yes": "The cards see your place in the country being made official."
almost: "The status that you want looks likely, after another round of paperwork."
not-yet: "The papers that would settle your status are still some way off."
"no": "As things stand, your application may need more behind it to succeed."
dated: "Your status should be decided {{ time }}."
early: "There may be a small step forward with your papers {{ time }}."
undated: "The cards can put no date on your papers yet."
out:
  steadiness:
    with: delay
    why: "What earns you this status is the time that you steadily put in."
    for: "You keep meeting one requirement after another, and a record like that is just what the decision rests on."
    against: "The waiting, which has seemed to have no end, is beginning to have one. Each stage completed leaves less to wait for."
    close: "So keep the record as steady in the last stretch as in the first. Make sure that the office has your current address, and save every letter."
  support:
    with: others
    why: "Your case is stronger because other people can speak for it."
    for: "You have people who know you and would say so in writing, and who will help you to understand an official letter."
    against: "The officials are becoming less of an obstacle, as your file answers the questions that they are obliged to ask."
    close: "Have your supporters ready for any question that remains. Ask two of them now whether they would give a reference if one were wanted."
  clarity:
    with: means
    why: "A well-ordered file is what carries your application through."
    for: "You are honest and exact about your own history, so that your answers agree wherever they are checked."
    against: "The mass of certificates, fees and forms is coming down to a few last items, each of which can be managed."
    close: "Be as exact with those last items as you were with the rest. Copy every page that you send, and keep the copies together with the dates."
failed:
  delay:
    with: steadiness
    why: "The right to stay is decided slowly, in a queue that you cannot see."
    for: "You have the endurance to build a life one ordinary month at a time, and those months are what an application is made of."
    against: "Long silences are normal, and tell you nothing about the answer. The risk is that some smaller date slips past while you watch for the big one."
    close: "So put that endurance into keeping everything current. Write down when each of your documents expires, and set a reminder well ahead."
  means:
    with: clarity
    why: "Your status depends on proving on paper a life that you have simply been living."
    for: "You are orderly and exact when it matters, and can set out dates so that a stranger could follow them."
    against: "Officials want addresses, journeys and income accounted for without a gap. Nobody keeps every paper, and a missing month takes time to fill."
    close: "An orderly record will show you the gaps before it shows anyone else. Draw up a timeline, and note beside each period what proves it."
  others:
    with: support
    why: "The rules for staying are made by people who have never heard your story."
    for: "You can have qualified help, and there are advisers and community groups who follow every change in those rules."
    against: "Requirements move with politics, and two officials can read the same one differently. It is hard not to take that personally, though none of it measures your worth."
    close: "So leave the watching of the rules to someone who does it daily. Ask a registered immigration adviser which version applies to you."
  strain:
    with: warmth
    why: "Living with an unsettled status takes strength every day."
    for: "You have affection for people and places in your life, and those ties are real without any stamp."
    against: "The question hangs over every plan, from a journey to a new piece of furniture. Carrying it constantly leaves you drained when a form needs your full attention."
    close: "Time with those you love will give some of that strength back. Keep one day this week free of the subject, and spend it with one of them."
  doubt:
    with: clarity
    why: "Conflicting advice makes it hard to know where your application stands."
    for: "You can separate what you know from what you have been told, and are not ashamed to say which is which."
    against: "Everyone has a cousin who did it differently, in another year and under other rules. Acting on their version could send you down the wrong route."
    close: "So sort the hearsay from the facts before you act on either. List what you are unsure of, and take the list to an official source or an immigration lawyer."
  haste:
    with: steadiness
    why: "Wanting your status settled quickly could be the thing that slows it."
    for: "You can take a long view, and you understand that a few careful weeks are little beside the years at stake."
    against: "It is tempting to send things early, travel without checking, or trust someone who offers to speed it up. Small missteps here take a long time to undo."
    close: "Take the long view of each small step as well. Before any journey or change of circumstances, ask a qualified adviser whether it affects your case."
