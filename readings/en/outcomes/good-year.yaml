# Whether it will be a good year, asked at New Year, on a birthday or at any other time. The asker may be any age.
"yes": "The year ahead looks like a good one for you."
almost: "This should be a good year on the whole, with one demanding stretch."
not-yet: "Your year looks slow to start, with its better part further on."
"no": "The year ahead looks more like one for building than for celebrating."
dated: "Your year should begin to come good {{ time }}."
early: "A first taste of what the year offers may come {{ time }}."
undated: "The cards single out no month as the best of your year."
open:
  what-ahead:
    out: "The year ahead looks generous, with more to enjoy than to get through."
    failed: "The year ahead looks like a mixed one, with its best parts of your own making."
  any:
    out: "The year ahead has good things in it for you."
    failed: "The year ahead looks like one of slow gains."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [past]
      "yes": "You have a good year ahead of you, with something new in it to enjoy."
      lead: "The year ahead should treat you well, and bring a small beginning that turns out to matter."
      for: "For you is {{ card.nom }}, which {{ deed }}. It points to a new interest or friendship that grows as the months go by. It may not look like much at first, but it could be what you remember the year for."
      against: "Against you was {{ card.nom }}, some worry or obligation left over from the past twelve months. It {{ deed }}, so that should not follow you far."
      close: "As the old worry fades, you will have more room for something new. Choose one duty that you will not be taking into the year ahead, and keep the time for the first invitation that makes you curious."
  failed:
    - helps: [steadiness]
      hinders: [delay]
      almost: "It should be a good year in the end, with the better half coming second."
      not-yet: "This looks like a year for laying foundations, with the rewards a little beyond it."
      "no": "The year ahead looks like more work than celebration, though the work should count."
      lead: "The year ahead looks slow and steady, and you will think better of it afterwards than at the time."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your staying power. Twelve months is long enough for a small, regular effort to change a great deal."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a stretch when nothing seems to be happening. That is when people decide that the year is a dud and drop what they had started."
      close: "You can outlast the slow months, especially if you can see how far you have come. Write a few lines today on how things stand, and set a reminder to read them halfway through the year."
    - helps: [clarity]
      hinders: [haste, ideal]
      almost: "You can have a good year, provided you do not ask it to fix everything."
      not-yet: "Your big year may be a little further off, but the coming one can prepare the way."
      "no": "The year ahead is unlikely to change everything, but one thing could change for the better."
      lead: "The year ahead seems to be about choosing one thing and doing it properly."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you have a fair idea of what you would like to be different. That is a better start than most years get."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against expecting a whole new you. Nobody can overhaul everything at once, and those who try are usually worn out by the second month."
      close: "You know what you want from the year, so pick the part that matters most. Finish the sentence “It will have been a good year if…” with one thing that is in your power, and put the first step in your diary."
details:
  lesson:
    signs: ["meant|supposed to learn, trying to teach|tell me, trying to do to me"]
    open:
      any:
        out: "This year seems to be teaching you how much you already have to build on."
        failed: "This year's lesson looks to be about where your time and strength should go."
    note: "A year's lesson is seldom clear while you are in it, but whatever keeps coming up is a good clue."
    counsel: "Look back over the past few months for the difficulty that has come up twice, and try answering it differently."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "This year's lesson is to trust your own judgement, and you look like learning it well."
          lead: "The year seems set on teaching you that you usually know your own mind sooner than you admit."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your first, quiet opinion of a person or a plan. Look back and you may find that it had a better record than all the advice you went on to collect."
          against: "Against you was {{ card.nom }}, the habit of waiting for somebody to agree before you count it. But it {{ deed }}, and by the year's end you should be asking permission less."
          close: "The year will keep handing you small decisions until you believe that you can make them. Before you next ask anyone what they think, write down your own answer, and check in a month who was right."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          almost: "This year's lesson is to do less at once, and you should get it by the second or third telling."
          not-yet: "The lesson of this year looks like knowing your limits, and it may only be clear afterwards."
          "no": "The year may not hand you a neat lesson, but it does keep raising the matter of your limits."
          lead: "The year seems to be teaching you that you cannot do everything, and may choose."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would rather learn from a year than merely get through it, and you can carry a good deal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that being able to carry something is not a reason to pick it up. The same tiredness will keep turning up in different clothes until it is recognised."
          close: "Your strength will go further this year if you spend it on fewer things. Think of the complaint that you have heard yourself make most often, and say no to the next thing that would cause it."
  loss:
    signs: ["died, passed away, widow*, funeral, divorce~"]
    note: "After a loss, a good year may simply be one with more easy days in it than the last."
    counsel: "Mark the dates that are likely to be hardest this year, and arrange good company for each well ahead."
    avoid: [out.openness, failed.ideal, failed.delay, failed.past]
  bad-last:
    signs:
      - "dumpster|bin fire, better than, kinder, gentler, worst|awful|terrible|bad|hard|rubbish year, finally, been a pig|nightmare|disaster, fresh start"
      - "softer|easier|calmer|happier than, glad to see it go, see the back of, good riddance, rough|tough|horrible|rotten|brutal|horrendous|dreadful|difficult|crap|shit year, year from hell, last year was awful|terrible|hard|rough|hell|bad|horrible|brutal, less awful|hard|painful, can not be worse, annus horribilis, this year broke me"
    "yes": "The year ahead looks kinder than the one behind you."
    almost: "The year ahead should be kinder on the whole, with one demanding stretch."
    not-yet: "The year may start much as the last one ended, with its better part further on."
    "no": "The cards promise no easy year, but it need not be a repeat of the last."
    note: "A hard year does not set the pattern for the next, and you come out of it knowing what you can handle."
    counsel: "Name the one thing from the past year that you least want repeated, and take a first small step against it."
    avoid: [failed.delay, failed.others]
    failed:
      past:
        with: clarity
        why: "The year behind you may cast a shadow over the first part of the next."
        for: "You can look back and tell what was plain bad luck from what is still with you, and the first kind is over."
        against: "The past teaches you to brace. After a run of trouble, even a quiet month can feel like the pause before more."
        close: "So sort the old year before you carry it in. Write down what has ended and what still needs attention, and keep only the second list."
      strain:
        with: support
        why: "A hard year takes some getting over, even once it has stopped."
        for: "You know by now who turns up when things are bad, and they would like to be there for the better days too."
        against: "Tiredness often arrives after the trouble, when there is finally time for it. It can make a perfectly decent season feel flat."
        close: "So let the first months be for recovering, in good company. Plan one easy day with someone who helped you through."
      ideal:
        with: steadiness
        why: "The coming year can be better without making up for everything."
        for: "You have got this far one day at a time, and the same pace will serve in easier weather."
        against: "The hope of a perfect year is strong when you feel that you are owed one. Then the first setback seems to say that nothing has changed."
        close: "So ask only for better, and keep count. Note one good thing each week, and read the list when something goes wrong."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, strain]
          "yes": "The year ahead looks kinder than the one you have just had."
          lead: "Expect a gentler stretch ahead, with more ordinary weeks and less to merely get through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is what the hard months left you with. You know now what you can handle, and which people actually turn up."
          against: "Against you was {{ card.nom }}, the habit of bracing for the next thing. It {{ deed }}, so you may soon be able to lower your shoulders. After a bad year, even a peaceful week can seem suspicious."
          close: "You got through the last year, and you should not have to work so hard at this one. Put something to look forward to in each of the next three months, however modest."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "The year ahead should be better than the last, though it may start slowly."
          not-yet: "Things may take a few more months to ease, so do not judge the year too early."
          "no": "The year ahead may not be an easy one, but it need not repeat the last."
          lead: "The months ahead look more like a time for recovering than for everything coming right at once."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have come through a rough stretch and can still hope for better, which took some doing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the leftovers. Troubles take no notice of the calendar, and you may be starting out more tired than you realise."
          close: "A fresh year will not clear everything, but you can make it lighter than the last. Choose one worry that has been carried over, and ask somebody to help you with it. Skip the grand resolutions."
  new-class:
    signs: ["different class, new class|school"]
    note: "A new class feels lonely for a few weeks, and then you tend to have two sets of friends."
    counsel: "In the first fortnight, learn three new names, and join one thing that meets every week."
  school:
    signs: ["year 7|8|9|10|11|12|13, senior|junior|freshman|sophomore|final|school year, <number> th grade"]
    "yes": "This school year looks like a good one for you."
    almost: "This school year should be good on the whole, with one demanding stretch."
    not-yet: "This school year looks slow to start, with its better part further on."
    "no": "This school year looks like hard work, though not only that."
    note: "It looks enormous from the start, but it only ever arrives a week at a time."
    counsel: "Put the big school dates on one calendar, and add something to look forward to after each."
    avoid: [failed.means, failed.others, failed.past]
  dread:
    signs: ["dread*, scared, feel old, getting old"]
    note: "The run-up to a birthday is usually worse than the age, which feels much like the day before."
    counsel: "Plan something that you really like for the week after the day you are dreading, so that you can see past it."
  decade:
    signs:
      - "turn|turning|will|is|be|at 30|40|50|60|70|80, thirtieth, fortieth, fiftieth, sixtieth"
      - "my 30|40|50|60|70|80 th, my 30th|40th|50th|60th|70th|80th, turn|turning|turned thirty|forty|fifty|sixty|seventy|eighty, turned 30|40|50|60|70|80, my thirties|forties|fifties|sixties|seventies, new decade, seventieth, eightieth"
    note: "A round number makes people take stock, but there is nothing that you must have done by it."
    counsel: "Mark the new decade with one thing that you have always meant to do, and book it within the month."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, past]
          "yes": "The first year of your new decade looks like a good one."
          lead: "Your new decade opens with a year of feeling more like yourself and explaining less."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you like. It has taken all this time to find out, and now you get the benefit."
          against: "Against you was {{ card.nom }}, the list of what a person is supposed to have done by this age. But it {{ deed }}, and the number should soon lose its drama. You will wake the next day feeling suspiciously the same."
          close: "This year will go best if you spend it on what you enjoy, whatever your age. Choose something you have never done, and book it within a month of the birthday."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, haste]
          almost: "Your big birthday year should turn out well, after a thoughtful start."
          not-yet: "The best of your new decade looks likely to come after its first year."
          "no": "This birthday year may be quieter than you expect, with more taking stock than fireworks."
          lead: "Expect your new decade to begin with some taking stock, and one change that grows out of it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a lot of experience to go on, and you are still curious about what comes next."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the nought on the end. It makes people audit their whole lives and want to put everything right by spring, when all that has happened is a birthday."
          close: "You have ten years for this decade, so the first need not do it all. Write down what you are proudest of from the last ten, and pick a single thing you would like to add."
  young:
    signs: ["sweet 16, turn|turning|at|being 16|17|18|19|20|21, eighteenth, nineteenth"]
    note: "At your age a single year can hold a great many firsts, and none of them has to be got right."
    counsel: "Pick one thing that you would like to have done by your next birthday, and tell a friend what it is."
    avoid: [failed.strain, out.steadiness]
    whole:
      out:
        - helps: [openness, support]
          hinders: [others, doubt]
          "yes": "This looks like a good age for you, with more freedom and a few firsts worth remembering."
          lead: "Your year at this age should bring new friends, more say in your own life and some memorable firsts."
          for: "For you is {{ card.nom }}, which {{ deed }}. So much is still new at your age that an ordinary Tuesday can hand you a best friend or the thing you turn out to be good at."
          against: "Against you was {{ card.nom }}, the suspicion that everyone your age is further ahead. It {{ deed }}, so that worry should fade. Most of them are guessing too."
          close: "You will have more fun trying things this year than keeping up with anybody. Write down three you have never done and want to by your next birthday, and ask a friend along to the easiest."
      failed:
        - helps: [openness, support]
          hinders: [others, ideal]
          almost: "This should be a good age for you, though the year may take a few months to get going."
          not-yet: "Your new age may feel much like the old one at first, with the good part coming later."
          "no": "This age may not be all it is hyped up to be, but the year can still hold very good days."
          lead: "Expect a mixed year at this age, with some real firsts and plenty of working things out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are young enough to try something, be terrible at it and change your mind, all before your next birthday."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the idea that these must be the best years of your life. That is mostly said by people who have forgotten them. It can make a perfectly normal weekend feel like a failure."
          close: "A year at your age is for finding out what you like, and it need not be amazing to do that. Pick something you are curious about, and give it a go this month."
  birthday:
    signs: ["birthday, i turn, turning"]
    note: "A birthday makes a better new year than January does, since this one is yours alone."
    counsel: "On your birthday, write down one hope for the year, and put it away to be read at the next."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, others]
          "yes": "Your new age looks like suiting you, and this could well be your year."
          lead: "The year from this birthday looks like one of pleasing yourself more, in good company."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing yourself a year better. You are clearer about what and whom you like, and the coming months should bring more of both."
          against: "Against you was {{ card.nom }}, the birthday audit of where you were supposed to be by now. That list was drawn up by somebody younger, who had very little information. But it {{ deed }}, and you can travel lighter."
          close: "This year will go best measured by what you enjoy. Choose one thing that you would like to have done by your next birthday, and tell somebody over the cake. Many happy returns."
      failed:
        - helps: [steadiness, warmth]
          hinders: [delay, ideal]
          almost: "It should be a good year from this birthday, with the better half coming second."
          not-yet: "Your new year of life may start slowly, and take some months to show what it is for."
          "no": "This may not be the year when everything falls into place, but it has good days in it."
          lead: "The year from this birthday looks like one for building, with results that show late."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have got through every age so far and picked up something from each, and all of it comes with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of expecting the new number to do the work. You will wake up the day after with the same life, and what changes in it will change gradually."
          close: "You have enough to make a decent year without its having to be the great one. Write yourself a few lines to open on your next birthday, naming one thing that you mean to keep at."
  family:
    signs: ["family, household, for us, me and the boys|girls|kids|children"]
    "yes": "The year ahead looks like a good one for your household."
    almost: "Your household should have a good year, with one demanding stretch."
    not-yet: "Your household's year looks slow to start, with its better part further on."
    "no": "The cards see a working year ahead for your household, more than a festive one."
    note: "A family's year is remembered by a handful of days, and those can be planned."
    counsel: "Ask everyone at home for one thing that they would like to do this year, and put each on the calendar."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          "yes": "The year ahead looks like a good one for your family, with more time to enjoy each other."
          lead: "The year looks set to bring your family closer, mostly through ordinary days that go well."
          for: "For your family there is {{ card.nom }}, which {{ deed }}. It stands for liking each other's company. That shows in the meals that run on and the jokes that nobody outside would understand."
          against: "Against you was {{ card.nom }}, the rush in which a household talks only about who needs to be where. But it {{ deed }}, and the pace should ease as the months go on."
          close: "With a little less rushing, your family has what it needs for a happy year. Ask everybody to name one thing they would like to do together, and put the easiest on the calendar now."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, means]
          almost: "Your family should have a good year on the whole, with one busy stretch to get through."
          not-yet: "The year may start slowly for your family, with the better part coming later."
          "no": "The cards see a hard-working year for your family, though there is room in it for good days."
          lead: "The year looks like a busy one for your family, and the best days will be those you plan."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Yours is a family that can pull together, even if there is some grumbling while it does."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the everyday load of bills, chores and tired evenings. None of it is dramatic, but a whole year can go on waiting for things to calm down."
          close: "Share out the work, and do not wait for it to be finished before you enjoy each other. Choose one cheap treat that the whole family likes, and give it a fixed day every month."
  zodiac:
    signs: ["year of the"]
    note: "The cards keep a different calendar, but any new year is a good moment to take stock."
    counsel: "When the new year is celebrated, choose one quality of its animal to borrow, and one occasion to use it."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "By your calendar or the cards', this looks like a lucky year for you."
          lead: "The year ahead looks like one of openings, with the best of them coming through people you know."
          for: "The pack has suits instead of signs, and for your year it offers {{ card.nom }}, which {{ deed }}. It promises good timing, when things that you have been working at begin to meet with a yes."
          against: "Against you was {{ card.nom }}, a slow start, in which the new year feels suspiciously like the old one. It {{ deed }}, so do not judge all twelve months by the first."
          close: "The luck should build as the year goes on, and favour whatever you have already begun. Choose one hope for this turn of the calendar, write it down with the date, and take a first step before the next new moon."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          almost: "Whatever the signs say, this looks like a fairly good year, with the better half coming second."
          not-yet: "This year of your calendar looks more like one for preparing than for collecting."
          "no": "Do not rely on the signs to make this a lucky year, though it can still be a good one."
          lead: "The year ahead looks steady rather than dazzling, and kinder to patience than to leaps."
          for: "The pack keeps no zodiac, but it gives you {{ card.nom }}, which {{ deed }}. That is staying power, and people who will be there in any year."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of things taking longer than planned, and of blaming the year when they do. Everybody born under your sign can hardly be having the same Tuesday."
          close: "Steady effort should get you more this year than waiting for a lucky month. Pick a single thing that you want to be different when the calendar next turns, and mark a day each season to see how it is going."
  my-year:
    signs:
      - "my year"
      - "the big one, year for me, my time to shine, year of me, the year it all, year i finally, my yr"
    "yes": "This does look like being your year."
    almost: "This could well be your year, with one demanding stretch in it."
    not-yet: "Your year looks slow to start, with its better part further on."
    "no": "This looks like the year that lays the ground for your year."
    note: "It helps to decide now what would make it your year, so that you can aim for it."
    counsel: "Finish the sentence “It will have been my year if”, and do the first small part of it this month."
    avoid: [failed.past]
    failed:
      delay:
        with: clarity
        why: "A year seldom becomes yours by being waited for."
        for: "You have a feeling that it is your turn, and behind that there is probably one particular wish."
        against: "Delay is the thief here. It is easy to watch for a sign that your year has begun, and to find that it is already autumn."
        close: "So name the wish, and start without the sign. Decide what would have to be done in the next three months, and give it a date."
      others:
        with: warmth
        why: "For this to be your year, some of it has to be kept for you."
        for: "You are generous with your time, and you could show yourself a little of the same kindness."
        against: "Other people's plans will take whatever is not spoken for. You could spend twelve months cheering at everybody else's milestones."
        close: "So put yourself on the list of people you look after. Claim one evening a week for the thing that you most want, and defend it."
      ideal:
        with: steadiness
        why: "Your year is unlikely to announce itself with one great stroke of luck."
        for: "You can keep a small thing going, and most years that people look back on proudly were made that way."
        against: "The ideal has love, work and money all coming right together. Beside that, a real gain in just one can pass for a disappointment."
        close: "So choose one part of life for this year to be about. Give it a little every week, and let the rest simply tick over."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "This does look like your year, and you are ready for it."
          lead: "Your year looks set to gather pace, with the best of it coming from something you start yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your appetite for things to be different. People who feel like that say yes more often, and afterwards everyone calls them lucky."
          against: "Against you was {{ card.nom }}, the memory of other years that were supposed to be the one. But it {{ deed }}, and they have no say in this one."
          close: "This year can be better than the others if you decide what you want from it. Finish the sentence “It was my year because…” as if twelve months had passed, and put the first step in your diary."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, delay]
          almost: "This could be your year, though it may be slow to get going."
          not-yet: "This looks like the year you get ready, with the big one to follow."
          "no": "This may not be your year in everything, but it can be in one thing that matters."
          lead: "Your year looks mixed, with steady progress wherever you put most of your attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have the hope and energy of a fresh start, and those are worth spending carefully."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wanting everything to come right at once. When a year has to fix work, love and the state of your cupboards, one bad month can seem to have ruined it."
          close: "You will get more from the year by asking it for one thing. Choose the change you would be proudest of, and give it the same hour every week, including the weeks when you have lost interest."
  theme:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "This looks like a year of new beginnings, with a highlight that you have not planned."
          lead: "The theme of your year is discovery, and its highlight is likely to start with an unexpected invitation."
          for: "Setting the tone is {{ card.nom }}, which {{ deed }}. It brings new company and a new interest, probably arriving together. The thing you remember this year for may begin on an evening when you nearly stayed at home."
          against: "Against it was {{ card.nom }}, the assumption that this year will be much like the last. But it {{ deed }}. Big events seldom look big on the day, and get their importance later."
          close: "If you want a word for the year, take “discovery”, and give it some chances to come true. Accept the next pleasant invitation that you would normally be too busy for, and note the date."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          almost: "Your year should have a real highlight, though it may come late and take some building."
          not-yet: "This looks like a year of groundwork, with the big event coming a little further on."
          "no": "Do not expect a dramatic twist this year, as its theme looks more like steady progress."
          lead: "The theme of your year is groundwork, and its highlight is likely to be something you build yourself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is a knack for keeping at things. Whatever you give an hour a week will have had some fifty hours a year from now, and that shows."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of waiting for the year to produce something by itself. It is easy to spend months expecting a surprise and put off what you could have started."
          close: "Take “groundwork” as your word, and choose the highlight yourself. Finish the sentence “That was the year I…”, and put the first hour towards it in your diary."
  better-than-last:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "The year ahead looks better than the last one, in ways that you will feel on ordinary days."
          lead: "The year ahead should improve on the last, largely through things that you have already started."
          for: "For you is {{ card.nom }}, which {{ deed }}: what the last year taught you. You go into this one knowing better which people and plans are worth your time, and that lesson is already paid for."
          against: "Against you was {{ card.nom }}, the unfinished business that one year hands on to the next. But it {{ deed }}, and that should be cleared fairly early. Do not judge by the first few weeks, which are mostly leftovers."
          close: "Keep what worked, and the new year starts ahead of the old one. Name the best thing that you did in the last twelve months, and put more of it in the diary now."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, ideal]
          almost: "The year ahead should be a little better than the last, with most of the improvement in its second half."
          not-yet: "The year ahead may start much like the last one, and take a while to pull ahead."
          "no": "Do not count on the year ahead beating the last by itself. It looks about level unless something changes."
          lead: "The year ahead looks better than the last in some ways and much the same in others."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a whole year's evidence of what did you good and what did not."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a new year inherits nearly everything. The same habits, bills and people come through the door with you, and none of them has noticed the date."
          close: "Improve one part of life on purpose, and the year will have something to beat the last with. Pick the thing that you would least like to repeat, and take a first step on it this month."
  fresh-start:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "This new year can be a real fresh start, and at least one of your changes looks set to stick."
          lead: "You will be the same person this year with a better habit or two, which is how people really change."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your own tricks by now, including which excuse turns up in the second week of January. That makes you much harder to fool."
          against: "Against you was {{ card.nom }}, the memory of other years' resolutions. But it {{ deed }}, so those attempts can be counted as practice, and you need not expect the same ending."
          close: "The old you is quite capable of turning over a new leaf. Pick the resolution you care about most, and shrink it until you could do it on a bad day. If you miss once, carry on the next morning."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, haste]
          almost: "You can change this year, though by less than you are promising yourself, and with a lapse or two."
          not-yet: "Your fresh start may come later than January, once the grand resolutions have worn off."
          "no": "The new year will not make a new you by itself, but a modest change could last."
          lead: "The new year will feel much like the old until you change something in your ordinary day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to do things differently, and you are honest enough to doubt that midnight will arrange it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the dream of a clean slate. It has you reforming everything at once, and then the first slip seems to spoil the whole year. Most resolutions are abandoned over a single bad Tuesday."
          close: "Put all that New Year willingness into just one habit. Give it ten minutes at a fixed time of day, and write “start again” in the diary for the first of February, in case you need it."
out:
  steadiness:
    with: delay
    why: "In the coming months your earlier efforts should begin to show."
    for: "You can stick at things even when they give little back. None of that work is lost, and you go into the year with the benefit of it."
    against: "Any long wait is coming to an end. Plans that seemed a long way off are starting to look possible."
    close: "So keep going, because this is a year in which effort should start to show. Write down where you stand today, and read it again in twelve months."
  warmth:
    with: silence
    why: "The best of the coming months will be the people in them."
    for: "You put real care into those around you, and over a year that comes back in invitations, confidences and help."
    against: "It is getting easier to keep in touch, and to tell someone that you would like to see them."
    close: "So let people know that you are fond of them. Think of three you would like to see more of this year, and tell the first of them this week."
  openness:
    with: past
    why: "Something that you have never done before is likely to be the high point of your year."
    for: "You are open to being a beginner. Whatever your age, that keeps a year from being a copy of the one before."
    against: "Any old troubles are falling behind you. They should come to mind less often, and have less effect on your plans."
    close: "So the year is free for trying something new. Choose one thing that you have never done, and put a date on it."
failed:
  ideal:
    with: steadiness
    why: "The risk is expecting the next twelve months to put everything right."
    for: "You are good at keeping small things going. Anything that you do once a week gets done fifty times in a year."
    against: "It is tempting to picture yourself fitter, wiser and better organised, all at once. When the first resolution slips, the rest follow, and the year feels spoilt already."
    close: "So make just one small resolution, and keep it steadily. Choose something that you could manage even in a bad week, and give it a regular day."
  delay:
    with: openness
    why: "The months could slip by while you wait for a good moment."
    for: "You are curious, and there is plenty that you would like to see and try. Those are the things that make a year memorable."
    against: "It is easy to put things off when a whole year lies ahead. Then a season goes, and another, and they are still only being talked about."
    close: "Each thing that you are curious about needs a date to keep it from drifting. Take a calendar, and pencil one into every season."
  strain:
    with: support
    why: "How much you enjoy the months ahead depends on getting enough rest."
    for: "You have people who would take a turn if you asked. Over twelve months, even a little regular help adds up to a great deal."
    against: "The load grows when new commitments are added to all the old ones. You could be too tired to enjoy the good occasions when they come."
    close: "So share out the year's load before it grows. Pick the regular duty that drains you most, and ask someone about taking it in turns."
  past:
    with: clarity
    why: "What happened last year may be colouring what you expect from the next."
    for: "You can look back honestly, and say what was bad luck, what you would do differently, and what went rather well."
    against: "Old disappointments can make you expect more of the same. It is tempting to plan less, which leaves little to look forward to."
    close: "So look back honestly once, and then turn to the year ahead. Write down one thing that the past twelve months taught you, and one that you want again."
  others:
    with: warmth
    why: "The months ahead could fill up with other people's plans before you have made any."
    for: "You are affectionate, and you know whose company does you good. Those few are what make a year worth remembering."
    against: "Other people are quick to claim your free days. You can spend month after month being obliging, and find that you have hardly seen those you like best."
    close: "So make time first for the people you love most. Think of someone you saw too little of last year, and suggest a day to meet."
  means:
    with: clarity
    why: "There may not be enough money or time for everything that you hope to do."
    for: "You know what matters most to you. Asked to keep just one plan for the next twelve months, you would not need long to choose."
    against: "Small expenses and errands take their share every week. Somehow there is never quite enough left for the thing that you really wanted."
    close: "So set something aside for your favourite plan before the small things use it up. Work out how much time or money it needs each month."
