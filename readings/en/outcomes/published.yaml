# Whether the asker's book or article will be published or read. It may be unfinished, on submission or already out.
slow: true
"yes": "Your writing looks set to find its way to readers."
almost: "Your writing can reach its readers, though perhaps not at the first attempt."
not-yet: "Your writing has a longer road to its readers than you hoped."
"no": "The cards do not see this piece finding its readers by the present route."
dated: "Your writing may reach its readers {{ time }}."
early: "A first encouraging word about your writing may come {{ time }}."
undated: "The cards cannot say when your writing will find its readers."
details:
  refusals:
    signs: ["refusal~, rejection~, rejected, turned down"]
    note: "Nearly every published writer has a collection of refusals, and it takes only one acceptance to make them a good story."
  journal:
    signs: ["peer review, journal, reviewer~, my paper"]
    "yes": "Your paper looks set to be accepted."
    almost: "Your paper should be accepted, after a round of revisions."
    not-yet: "Your paper has longer to wait than you hoped."
    "no": "The cards do not see this journal taking the paper as it stands."
    note: "Reviewers are slow, unpaid and often grumpy, and a request for changes is usually good news in disguise."
  agent:
    signs: ["agent~, slush pile, querying"]
    "yes": "The cards see an agent saying yes."
    almost: "You can find an agent, though perhaps not in the first round."
    not-yet: "Finding an agent may take longer than you hoped."
    "no": "The cards do not see an agent taking this on as it is now presented."
  any-good:
    signs: ["any good, should i stop"]
    "yes": "Your writing looks to have more in it than you fear."
    almost: "There is something good in it, and another draft would bring it out."
    not-yet: "It is too soon to judge what you have written."
    "no": "The cards cannot read a page, and are no judge of your talent."
    note: "The author is the one person who can never come to it fresh."
  sales:
    signs: ["sell, copies, kindle, wattpad, self publish*"]
    "yes": "Your book looks set to find its readers."
    almost: "Your book should find readers, a few at a time."
    not-yet: "Your book may take longer to find its readers than you hoped."
    "no": "The cards do not see many readers finding the book without some help."
  work:
    names:
      your memoir: "memoir~"
      your novel: "novel, thriller"
      your poetry: "poem~, poetry"
      your column: "column"
      your article: "article"
      your essay: "essay"
      your story: "story"
      your book: "book, manuscript"
    "yes": "{{ it | capitalize }} looks set to find its way into print."
    almost: "{{ it | capitalize }} can find its way into print, though perhaps not at the first attempt."
    not-yet: "{{ it | capitalize }} has a longer road into print than you hoped."
    "no": "The cards do not see {{ it }} reaching print by the present route."
out:
  steadiness:
    with: others
    why: "Persistence is what will get you read."
    for: "You are willing to revise and to try again, and that gets many a writer further than brilliance does."
    against: "The competition matters less than it did. Your work needs only to reach one person who has been looking for something like it."
    close: "So each patient attempt shortens the odds of meeting that person. Find a recent piece that resembles yours, and note who published or reviewed it."
  warmth:
    with: doubt
    why: "What will draw people to your work is the feeling that you put into it."
    for: "You care about what you write, and a reader can tell that within a page."
    against: "The suspicion that nobody else could be interested is fading, and you can reread your own sentences without wincing."
    close: "As your confidence grows, let people hear how much it means to you. Tell one likely reader why you had to write it."
  support:
    with: silence
    why: "Word of mouth is your best way of getting read."
    for: "You have people who would recommend it, and both editors and readers open first what a friend has sent."
    against: "The silence around your work is ending, and it is getting easier to talk about what you write."
    close: "So now that you can mention it, give those people something to pass on. Choose your best short extract, and send it to the one who talks most about reading."
failed:
  others:
    with: steadiness
    why: "Getting read depends on a few busy people with tastes of their own."
    for: "You have the persistence to fill page after page unasked, and getting them read takes the same quality."
    against: "Editors and reviewers pass over good work because they have just had something like it. From your side, that looks exactly like a judgement on your talent."
    close: "So be as persistent about offering your work as you are about writing it. List five places that might want it, so that you always have another to try."
  ideal:
    with: support
    why: "It is hard to offer people your work while you wish it were perfect."
    for: "You have someone on your side who would read it willingly, and enjoy it for what it is."
    against: "No piece matches the ideal version in its author's head. Chasing that can keep you revising when you could be submitting, or apologising when you could be recommending it."
    close: "A reader who has never seen the perfect version can judge the real one. Give them a few pages, and ask where they most wanted to read on."
  delay:
    with: openness
    why: "The main obstacle is how slowly everything in publishing moves."
    for: "You have more ideas than this one piece could hold, and you are curious to see where they lead."
    against: "Manuscripts wait months to be opened, and even printed work catches on slowly. It is easy to stop writing while you wait."
    close: "So give the slow months to one of those other ideas. Write the first paragraph of something new this week, just to hear how it sounds."
  silence:
    with: clarity
    why: "Nobody can want to read your work until they are told what it is."
    for: "You are clear about your subject and why it matters, which is all that a good description needs."
    against: "It is tempting to say little and let the pages speak for themselves. Yet editors and readers often decide from a two-sentence description."
    close: "Explain it clearly in those two sentences, and more people will give it a try. Say aloud what the piece is about and who it is for, then write that down."
  haste:
    with: clarity
    why: "The risk is sending your work out too soon, or to the wrong people."
    for: "You have a clear, critical eye, and it works on your own prose once you have had a break from it."
    against: "In a hurry, it is easy to skip the last reading and trust whoever answers first. Some firms flatter eager authors and then charge them."
    close: "So take the time to look critically at both your pages and any offer. Reread your opening after a week away, and look up any publisher before signing."
  doubt:
    with: warmth
    why: "One lukewarm response can make you wonder whether the piece is any good."
    for: "You care about your subject, and somewhere there are readers who care about it in the same way."
    against: "When you are unsure, every opinion sounds like an instruction. Alter the work to please each person, and you may lose the very thing that those readers would love."
    close: "Whatever anyone suggests, keep what you care about most. Mark the passage that you would never cut, and weigh other people's comments against it."
