# Whether the asker's book or article will be published or read. It may be unfinished, on submission or already out.
slow: true
"yes": "Your writing looks set to find its way to readers."
almost: "Your writing can reach its readers, though perhaps not at the first attempt."
not-yet: "Your writing has a longer road to its readers than you hoped."
"no": "The cards do not see this piece finding its readers by the present route."
dated: "Your writing may reach its readers {{ time }}."
early: "A first encouraging word about your writing may come {{ time }}."
undated: "The cards cannot say when your writing will find its readers."
out:
  steadiness:
    with: others
    why: "Persistence is what gets this piece of writing into readers' hands."
    for: "You are willing to revise and to try again, and that outlasts a good many more dazzling writers."
    against: "The crowd of other manuscripts and titles matters less than it did. Yours needs only to reach one person who has been looking for it."
    close: "So each patient attempt shortens the odds of meeting that person. Find a recent piece that resembles yours, and note who published or reviewed it."
  warmth:
    with: doubt
    why: "Readers will come to your writing for the feeling that you put into it."
    for: "You write about something that matters to you, and a reader can tell that within a page."
    against: "The suspicion that nobody else could be interested is fading, and you can reread your own sentences without wincing."
    close: "With less embarrassment in the way, you can speak of the work as warmly as you wrote it. Tell one likely reader why you had to write it."
  support:
    with: silence
    why: "Your writing will travel by being passed from one person to another."
    for: "You have people who would recommend it, and both editors and readers open first what a friend has sent."
    against: "The quiet around your work is beginning to break, and you are less shy of admitting that you write."
    close: "So now that you can mention it, give those people something to pass on. Choose your best short extract, and send it to the one who talks most about reading."
failed:
  others:
    with: steadiness
    why: "Between your writing and its readers stand a few busy people with tastes of their own."
    for: "You have the persistence to fill page after page unasked, and getting them read takes the same quality."
    against: "Editors and reviewers pass over good work because they have just had something like it. From your side, that looks exactly like a judgement on your talent."
    close: "So be as stubborn about offering it as you are about writing. List five places that might want it, so that any refusal has a next address."
  ideal:
    with: support
    why: "The perfect version in your head makes it hard to stand behind the written one."
    for: "You have someone who would read it willingly, and who could enjoy what is there without knowing what you intended."
    against: "You see only the distance between the two. That keeps you revising when you could be submitting, or apologising when you could be recommending it."
    close: "A reader who has never seen the perfect version can judge the real one. Give them a few pages, and ask where they most wanted to read on."
  delay:
    with: openness
    why: "Everything in publishing takes longer than a writer can believe."
    for: "You have more ideas than this one piece could hold, and you are curious to see where they lead."
    against: "Manuscripts wait months to be opened, and even printed work finds its readers slowly. If you stand watching, the wait swallows your writing time as well."
    close: "So give the slow months to one of those other ideas. Write the first paragraph of something new this week, just to hear how it sounds."
  silence:
    with: clarity
    why: "Nobody can want to read your work until they are told what it is."
    for: "You understand your subject and why it deserved writing about, which is all that a good description needs."
    against: "Writers hope that the pages will speak for themselves, and mumble when asked about them. An editor or a reader decides on two sentences, and moves on."
    close: "Put that understanding into the two sentences, and the pages will get their turn. Say aloud what the piece is about and who it is for, then write that down."
  haste:
    with: clarity
    why: "Eagerness to be read can send your writing to the wrong people too soon."
    for: "You have a good critical eye, and it works on your own prose once the ink has cooled."
    against: "Impatience skips the last reading and the guidelines, and trusts whoever answers first. It also makes you a mark for firms that flatter authors and then charge them."
    close: "So let the critic in you see everything before the hopeful author acts. Reread your opening page after a week away, and look up any publisher before signing."
  doubt:
    with: warmth
    why: "Each lukewarm response makes you wonder whether the piece is worth anybody's time."
    for: "You care about your subject, and somewhere there are readers who care about it in the same way."
    against: "Doubt takes every opinion as an instruction. Alter the work to please each person in turn, and you rub off the very thing that those readers would love."
    close: "What you care about most is the part to protect from advice. Mark the passage that you would never cut, and weigh other people's comments against it."
