# Whether the asker's book or article will be published or read. It may be unfinished, on submission or already out.
slow: true
"yes": "Your writing looks set to find its way to readers."
almost: "Your writing can reach its readers, though perhaps not at the first attempt."
not-yet: "Your writing has a longer road to its readers than you hoped."
"no": "The cards do not see this piece finding its readers by the present route."
dated: "Your writing may reach its readers {{ time }}."
early: "A first encouraging word about your writing may come {{ time }}."
undated: "The cards cannot say when your writing will find its readers."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [doubt, others]
      "yes": "Your work has a good chance of being accepted and finding its audience."
      lead: "Your work is likely to be taken up by people who already care about its subject."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something particular to say. Whoever does the choosing has pages or a programme to fill, and is hoping to find something good."
      against: "Against you was {{ card.nom }}, the certainty, straight after finishing, that it is no good. It {{ deed }}, so pay it little attention. You have been over the thing too often to be surprised by it, and they have not."
      close: "The people choosing will come to your work fresher and kinder than you do. Have two plain sentences ready on why it suits their audience, and make a start on the next idea."
  failed:
    - helps: [steadiness, openness]
      hinders: [others, means]
      almost: "Your work may well be accepted, though they could ask for cuts or changes."
      not-yet: "Your work may have to wait for a later slot."
      "no": "Your work may not be accepted this time, but it could well suit somewhere else."
      lead: "Whether your work is taken depends as much on what else they have as on how good it is."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have made something and are willing to show it, and it can be offered more than once."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: there is only so much room. Good things get turned down for being the wrong length, or for being the second on that subject this year."
      close: "A refusal would tell you more about their space than about your work. Choose the next place to send it now, and if the answer is no, ask what would have made it a yes."
details:
  revisions:
    signs: ["after the? revisions, revise and resubmit, resubmi*, major|minor revisions"]
    "yes": "The revised piece looks set to be accepted."
    almost: "The revised piece should get there, perhaps after one more round."
    not-yet: "A decision on the revised piece looks some way off yet."
    "no": "The cards would not count on these revisions being the last."
    note: "Editors seldom ask for changes to something that they have no wish to publish."
    counsel: "See that every comment has a courteous, numbered answer, including those with which you disagree."
    avoid: [failed.silence, failed.haste, failed.ideal, out.support]
  refusals:
    signs: ["refusal~, rejection~, rejected, turned down"]
    note: "Nearly every published writer has a collection of refusals, and it takes only one acceptance to make them a good story."
    counsel: "See whether any two refusals made the same point, mend that, and send the piece out again within the week."
    avoid: [failed.ideal, failed.delay]
  journal:
    signs:
      - "peer review, journal, reviewer~, my paper"
      - "revise and resubmit, referee~, our paper, the paper & accept*, major|minor revisions, desk reject*, preprint, neurips, icml, lancet"
    "yes": "Your paper looks set to be accepted."
    almost: "Your paper should be accepted, after a round of revisions."
    not-yet: "Your paper has longer to wait than you hoped."
    "no": "The cards do not see this journal taking the paper as it stands."
    note: "Reviewers are slow, unpaid and often grumpy, and a request for changes is usually good news in disguise."
    counsel: "Choose your second journal now, so that whatever the reviewers say, the paper has somewhere to go next."
    avoid: [failed.haste, failed.silence, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "Your paper looks set to be accepted, after the usual revisions."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a sound argument. Editors have pages to fill, and are glad of anything that makes one point and supports it."
          against: "Against you was {{ card.nom }}, the slowness of reviewers, who are unpaid and have deadlines of their own to miss. But it {{ deed }}. Months of silence usually mean that somebody has not opened the file."
          close: "The wait says nothing about your paper, and a list of changes will be good news. If the journal's stated time has passed, send the editor a two-line enquiry, and get on with the next piece."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "Your paper may well be accepted, but only after some substantial revisions."
          not-yet: "Your paper is likely to need another round of review before you get a yes."
          "no": "Do not count on this journal accepting your paper as it stands, though another might."
          for: "{{ card.nom }}, which {{ deed }}, stands for the work itself. It will be just as true whoever prints it, and many well-known papers were turned down first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the luck of who reads it. There is often one reviewer who wishes that you had written a different paper, ideally citing theirs."
          close: "One journal's verdict need only be a delay for your paper. Choose a second journal now, and when the reports come, read them once and leave them for three days before answering."
  agent:
    signs:
      - "agent~, slush pile, querying"
      - "query letter~, queries, full request, requested the|my full, representation, queried"
    "yes": "The cards see an agent saying yes."
    almost: "You can find an agent, though perhaps not in the first round."
    not-yet: "Finding an agent may take longer than you hoped."
    "no": "The cards do not see an agent taking this on as it is now presented."
    counsel: "Check each agent's stated reply time, nudge once when it has passed, and have the next five names ready."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, delay]
          "yes": "The cards see an agent biting on your novel, though perhaps not the first you tried."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a book with a voice of its own. Agents read all day in the hope of forgetting that they are working, and you need that to happen only once."
          against: "Against you was {{ card.nom }}, the long silence of submissions. But it {{ deed }}. Publishing counts in seasons, and weeks without a word often mean that you are still in the pile."
          close: "A slow answer is no verdict on your novel. Note each agent's stated reply time, nudge politely once it has passed, and begin the next book so that you have something else to open."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "An agent may well ask to see more of your novel, and then want changes before saying yes."
          not-yet: "It may take another round of submissions before an agent bites."
          "no": "Do not count on an agent taking your novel from this round of submissions."
          for: "{{ card.nom }}, which {{ deed }}, stands for the manuscript itself. You have done the thing that most people only mention at parties."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the size of an agent's inbox. Hundreds of books compete for a few places, and many good ones are judged on a letter and a page, on a train."
          close: "Before you doubt the whole novel, make sure that its opening is doing it justice. Give your letter and first page to a reader who does not love you, and ask where their attention wandered."
  any-good:
    signs: ["any good, should i stop"]
    "yes": "Your writing looks to have more in it than you fear."
    almost: "There is something good in it, and another draft would bring it out."
    not-yet: "It is too soon to judge what you have written."
    "no": "The cards cannot read a page, and are no judge of your talent."
    note: "The author is the one person who can never come to it fresh."
    counsel: "Give the opening to two readers who like that kind of book, and ask only where their attention wandered."
    avoid: [failed.delay, failed.silence, failed.others]
  sales:
    signs: ["sell, copies, kindle, wattpad, self publish*"]
    "yes": "Your book looks set to find its readers."
    almost: "Your book should find readers, a few at a time."
    not-yet: "Your book may take longer to find its readers than you hoped."
    "no": "The cards do not see many readers finding the book without some help."
    counsel: "Rewrite the description that readers see first, and join in wherever people who like such stories gather."
    avoid: [failed.others, failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "Your book is going to find its readers, and some of them will love it."
          lead: "Your book looks like selling steadily by recommendation, more than in one great rush."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reader who was looking for exactly this. Such people press a book on their friends and ask every week whether they have started it."
          against: "Against you was {{ card.nom }}, the hush around a new book. After all that work, the world carries on as usual, and even delighted readers seldom think to tell the author. But it {{ deed }}, and word should get about."
          close: "A few of the right readers will sell more copies than worrying can. Think where people who like this kind of book already gather, offer it to three of them, and ask for an honest review."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "Your book should find readers, though slowly and in smaller numbers than you dream of."
          not-yet: "Sales of your book are likely to take time, and the first month will not tell you much."
          "no": "Your book is unlikely to sell many copies unless people are helped to find it."
          lead: "The difficulty for your book will be getting noticed, more than getting liked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have had the stamina for a book, and a book does not go off. It is new to whoever picks it up in three years."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the other books. A browser gives yours a few seconds, on the strength of a cover and two lines, and never learns how good chapter nine is."
          close: "You have put the work into the inside, so give the outside its turn. Write one sentence saying who the book is for and why, and try it on strangers until one of them asks to read it."
  work:
    names:
      your memoir: "memoir~"
      your novel: "novel, thriller"
      your poetry: "poem~, poetry, my poems, chapbook"
      your column: "column"
      your article: "article"
      your essay: "essay"
      your story: "story"
      your book: "book, manuscript"
      your piece: "my piece"
      your manuscript: "manuscript"
      your short story: "short story"
      your poem: "my poem"
      your picture book: "picture book"
      "your children's book": "childrens book, kids book"
      your cookbook: "cookbook, cookery book, recipe book"
      your thriller: "thriller"
      your romance: "my romance"
      your fantasy novel: "my fantasy"
      your crime novel: "my crime|mystery|detective"
      your graphic novel: "graphic novel"
      your comic: "my comic|manga"
      your collection: "my collection"
      your novella: "novella"
      your biography: "biography"
      your op-ed: "op ed"
      your letter: "my letter"
      your translation: "translation"
      your textbook: "textbook"
      your review: "my review"
      your trilogy: "trilogy"
      your family history: "family history"
      your flash fiction: "flash fiction"
      your feature: "my feature"
      your debut: "my debut"
    "yes": "{{ it | capitalize }} looks set to find its way into print."
    almost: "{{ it | capitalize }} can find its way into print, though perhaps not at the first attempt."
    not-yet: "{{ it | capitalize }} has a longer road into print than you hoped."
    "no": "The cards do not see {{ it }} reaching print by the present route."
    counsel: "Find three places that have lately published something like {{ it }}, and follow their guidelines to the letter."
    failed:
      others:
        with: steadiness
        why: "Whether {{ it }} is taken depends on whose desk it reaches, and when."
        for: "You had the staying power to write it, and sending it out asks for less."
        against: "Other people's lists, tastes and budgets decide, and you see none of them. A no often means only that there was no room."
        close: "So give {{ it }} more than one desk. List five places that publish its kind, small ones included, and try the next whenever one declines."
      silence:
        with: clarity
        why: "An editor has to see quickly who would want to read {{ it }}."
        for: "You know what is in it that nobody else could have written."
        against: "Keeping quiet about that feels like modesty, but it leaves a busy reader to hunt for the point. Most will not have time."
        close: "So say it first. Describe {{ it }} in two sentences, with its likeliest readers, and put those at the top of any letter."
      delay:
        with: openness
        why: "Even a yes for {{ it }} would be slow in coming."
        for: "You have more to write than this, and the next piece will be the better for it."
        against: "The delay runs to months at every stage, mostly without a word. It is easy to take that for a verdict, and to stop working."
        close: "So let {{ it }} do its waiting without you. Note the date on which you may fairly enquire, and begin a new page this week."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "{{ it | capital }} has a good chance of being published and finding its readers."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part that only you could have written. Editors see a great deal of competent imitation, and a real voice wakes them up."
          against: "Against you was {{ card.nom }}, the thought of everything else competing to be read. It {{ deed }}, so the crowd need not daunt you. Much of it is unfinished, or has been sent to quite the wrong place."
          close: "{{ it | capital }} needs to reach only a few of the right people to get started. Find three things like it that you admire, see who published or recommended them, and begin there. Be wary of anyone who asks you to pay."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "{{ it | capital }} could well find its readers, though probably after some refusals and another draft."
          not-yet: "{{ it | capital }} may take a good while longer to find its readers."
          "no": "{{ it | capital }} may not reach readers by the route you have in mind, but there are others."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something that you want to say, and writing does not go off while it waits."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little attention there is to go round. Editors and readers alike decide on the first page, often on a train, and most never say why."
          close: "You cannot make anyone read to the end of {{ it }}, but you can make the start hard to put down. Give the opening to someone who does not love you, and ask where their mind first wandered."
  short-piece:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, delay]
          "yes": "Your piece has a good chance of being accepted, and of your seeing it in print."
          lead: "Expect a long quiet from the editor, and then a short, pleasant email."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a piece that knows what it is about. Editors have pages to fill, and they open each submission hoping that it will save them reading the rest."
          against: "Against you was {{ card.nom }}, the pile that yours is in, and the silence while someone works down it. But it {{ deed }}, so your turn for a proper reading looks near."
          close: "Your piece only needs one editor to like it on one afternoon. Note when they said they would reply, leave them be until then, and begin the next while you are still feeling hopeful."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "Your piece could be taken, though perhaps with cuts or for a later issue."
          not-yet: "The editor may sit on your piece for a good while before you hear anything."
          "no": "This editor may pass on your piece, which says little about whether the next would."
          lead: "Your piece's fate rests on what else the editor has in hand, as much as on its merits."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You finished something and let a stranger see it, and most people who mean to write never do either."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a shortage of pages. Good work gets turned down for being too long, or too like something accepted last week, and the reply is worded the same whatever the reason."
          close: "You have written the piece, and it can be sent out as often as it takes. Choose the next two places that print its kind of thing, so that a refusal would only mean changing the address."
  someday:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "You have a real chance of seeing your name on a published book one day."
          lead: "Your way into print looks like a finished draft, a good deal of rewriting, and one reader who says yes."
          dated: "If you keep writing, your first real step into print could come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a wish that has refused to go away. Every author on the shelf was once a person with only that and an untidy document."
          against: "{{ card.nom }} is the habit of comparing your early pages with other people's printed ones, which have been through five drafts and an editor. It {{ deed }}, so the doubt should get in your way less."
          close: "The book deal is a later problem, and the next page is today's. Choose a weekly amount of writing that you could manage even in a bad week, and put the first session in the diary."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, delay]
          almost: "You could be published one day, though perhaps not with the first book that you write."
          not-yet: "It is too early to see a book deal, as the book itself has to be ready first."
          "no": "A book deal will not come from dreaming of it, but nothing here says that you lack the talent."
          lead: "Getting published looks like a long apprenticeship, with the writing as most of it."
          dated: "Publishing is slow, so look for your first real step into print {{ time }}."
          undated: "There is no date for being published until there is a manuscript ready to send."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something that you want to write, and nobody has turned it down."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the book as you imagine it, with its lovely cover. That one is so good that real pages are bound to disappoint, and it is tempting to visit the daydream instead of the desk."
          close: "Getting something short into print will teach you more than picturing the bookshop. Find a magazine or free competition with a closing date, and finish one piece for it."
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
    against: "Any suspicion that nobody else could be interested is fading, and your own sentences are getting easier to reread."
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
    why: "No piece ever feels quite ready to the person who wrote it."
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
    why: "Good work can miss its chance by going out too soon, or to the wrong people."
    for: "You have a clear, critical eye, and it works on your own prose once you have had a break from it."
    against: "In a hurry, it is easy to skip the last reading and trust whoever answers first. Some firms flatter eager authors and then charge them."
    close: "So take the time to look critically at both your pages and any offer. Reread your opening after a week away, and look up any publisher before signing."
  doubt:
    with: warmth
    why: "One lukewarm response can make you wonder whether the piece is any good."
    for: "You care about your subject, and somewhere there are readers who care about it in the same way."
    against: "When you are unsure, every opinion sounds like an instruction. Alter the work to please each person, and you may lose the very thing that those readers would love."
    close: "Whatever anyone suggests, keep what you care about most. Mark the passage that you would never cut, and weigh other people's comments against it."
