# A choice between subjects, courses or universities, or between study and work. The asker may be of any age.
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [others, ideal]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for interest that lasts after the novelty has gone. Study is mostly ordinary weekdays, and interest is what gets anybody through them."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It suggests that part of the appeal is how the choice sounds to other people. That is little help on a wet morning with work due."
      close: "Real interest will do more for the results than anybody's approval. Before you decide, look at what a normal week of work would hold with each, and see whether {{ chosen }} still appeals more."
    - helps: [openness, support]
      hinders: [strain, doubt]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for steady progress. People learn fastest when they are stretched a little and can get help when they are stuck."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of hard going, with so much effort spent on keeping up that little is left for learning."
      close: "The same hard work looks likely to go further with {{ chosen }}. Test that by talking to a student or teacher who knows both, and ask how easy it would be to switch later. It is often easier than it looks."
details:
  gap-year:
    signs: ["gap year, year out|off"]
    note: "A year out is as good as the plan for it, and a place can often be held while you take one."
    counsel: "Ask whether your place could be deferred, and write down month by month what a year out would hold."
    avoid: [out.openness]
  for-child:
    signs: ["state school|private & for my|our son|daughter|kid~|child, state school or ... private, private or state"]
    note: "A child does best where they are known and happy, and a family's peace about money is part of that."
    counsel: "Visit each school on an ordinary day, and notice how the children there talk to the teachers."
    avoid: [out.openness, out.warmth, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a place where this particular young person would be known by name and feel at ease, and people learn best where they are happy."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of a choice that sounds well when told to other adults, and may fit an imagined pupil better than the real one."
          close: "The right place is the one that suits the child you actually know. Visit {{ chosen }} together on an ordinary day, watch their face more than the facilities, and ask afterwards where they could picture themselves."
        - helps: [clarity, support]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the everyday things that make an education go well, such as friends within reach and somebody who notices a bad week."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a strain, in travel, money or pressure, that looks manageable now and would have to be managed for years."
          close: "A young person can thrive in either, and your interest will count for more than the name over the door. Ask a family at each what happened when something went wrong, and let the one who is going have a real say."
  two-places:
    signs:
      - "got into both, <number>|two|three uni|university|college? offers, offers from both, place at both"
      - "got offers from|for, offers for both, got a place at ... and, offered a place in|at ... and, accepted to|at|by|into both, admitted to both, between two unis|universities|colleges, got into ... and, firm or insurance, two acceptances, which offer"
    note: "With more than one place offered, there may be no wrong answer, which is just why it is hard to feel sure."
    counsel: "Spend an ordinary weekday at each place if you can, and notice where you start picturing your own routine."
    avoid: [out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the place where you can picture an ordinary day, getting to a nine o'clock class in the rain, and not minding."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing what sounds best when you tell people. That takes five seconds to say, and you would have to live it for years."
          close: "When more than one place wants you, there may be no wrong answer, which is why you cannot feel sure. Tell yourself for a day that you have accepted {{ chosen }}, and see whether you start making plans or excuses."
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the course itself, week by week. People are happiest where they like the work, and friends turn up everywhere."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for the practical things that an open day leaves out, such as the rent, the travel and how much teaching you really get."
          close: "You earned these offers, so now it is your turn to do the interviewing. Put the second-year timetables and costs side by side, and ask a student on {{ chosen }} what they wish they had known."
  in-memory:
    signs: ["late grandad|grandpa|grandma|gran|nan|dad|father|mum|mom|mother, in memory of"]
    note: "You can honour someone you loved in any subject, by caring about it as they cared about theirs."
    counsel: "Imagine telling the person you miss about each option, and notice which you would describe with more pleasure."
  offers:
    signs: ["unconditional, conditional, firm choice, insurance choice, waitlist*"]
    note: "A certain place is a comfort for one summer, while the course itself has to suit you for years."
    counsel: "Check the reply deadline and whether one offer can be held in reserve, before you turn anything down."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It looks past results and decision letters to an ordinary term, and sees a choice that you could be content with."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing for the sake of a feeling. A sure place can tempt you just because it ends the suspense, and a long shot just because it is hard to get."
          close: "The waiting lasts months and the course lasts years, so give the course more weight. Before you reply to any offer, ask admissions how likely the uncertain place really is, and whether you can keep the safe one as a backup."
        - helps: [clarity, openness]
          hinders: [doubt, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. Between a sure place and a hoped-for one, it points to the choice you would be less likely to regret, however things turned out."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The risk there is a lingering “what if”. People can wonder for years about the offer they never tried for, or the one they had in their hand."
          close: "Pick the offer whose worst outcome you could live with. Write down what you would actually do if the uncertain place fell through, then check the reply deadlines. You may be able to hold both for longer than you think."
  parents:
    signs:
      - "parents|dad|mum|mom|father|mother|family ... want~|insist*|expect~|push*|say~|think~"
      - "parents|dad|mum|mom|father|mother|family ... prefer~|pressur*|disapprove~|forcing, please my parents|dad|mum|mom|family, family tradition"
    note: "A family that pushes is usually worried about your security, so a worked-out plan will persuade them better than an argument."
    counsel: "Put on one page where your choice leads and what it costs, and go through it with your family."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for work that you could keep at in the third year, when the novelty has gone and nobody is watching."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing a subject as an answer to your family, whether to please them or to prove a point. They will not be the ones sitting the exams."
          close: "Your family is probably worried about your living, and you about your life, and a good plan can speak to both. Find out what five graduates of {{ chosen }} do now, and go through it together."
        - helps: [openness, support]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a path that you could make your own, and that may leave more room for your other side than you think."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for a picture that has never been tested. Families tend to overrate how safe one career is, and the young how free another is."
          close: "Listen to your family, and then decide as the person who will do the studying. Spend a day with somebody working in each field before you settle on {{ chosen }}, and tell them at home what you saw."
  friends:
    signs: ["friend~, boyfriend, girlfriend, mates"]
    note: "Who else is going where matters a great deal in the first week, and very little by the second term."
    counsel: "Imagine that nobody you know were going to either, and see whether your choice stays the same."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks past the first day, when a familiar face is everything, to an ordinary week in the second term. By then you have new people, and you still have the classes."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of deciding out of fear, whether of walking in alone or of seeming to follow the crowd."
          close: "Choose the place or course that you would still want if the others changed their plans. Imagine that they just have, and see how you feel. Then read what you would actually be studying in each."
        - helps: [steadiness, warmth]
          hinders: [ideal, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It asks where you would do your best work and be happy enough to keep at it. Good company is part of that, and so is liking what you study."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at expecting too much. Sharing a timetable will not keep people close by itself, and a better name does not promise better days."
          close: "The people who matter can be kept either way, so give the studying a fair vote. Talk to a student on each side, and plan a regular time to see your own people whichever you pick."
  around-work:
    signs: ["work full|part time, online, open university, night school, evening class*, distance learning"]
    note: "The best way to study is the one that still fits your life in a tiring week."
    counsel: "Block out the study hours in next week's diary as a trial, and see whether you keep them."
  postgrad:
    signs:
      - "mba, masters, phd, grad school, postgrad*, doctorate"
      - "msc, llm, mphil, pgce, graduate school|degree|program, law school, doctoral, second degree, mres"
    note: "A further degree repays you best when you can name the door that it is meant to open."
    counsel: "Find three people in the job that you want, and ask whether the further degree was what got them there."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a step with a purpose. Further study and work both repay you best when you can name the door you want them to open."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of picking something because it puts off a harder decision. That can be done in a library or an office equally well."
          close: "Choose by where you want to be afterwards, and work back from there. Find two people who have the job you would like in five years, and ask whether the extra degree made any difference."
        - helps: [openness, clarity]
          hinders: [means, others]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It is the card of appetite. The next year or two will be hard work either way, and you will do more with the one you are curious about."
          against: "Against {{ other }} stands {{ card.nom }}, which {{ deed }}. It points to a cost you may not have counted. A degree takes fees and lost pay, while a salary can be very hard to give up later."
          close: "Go where your interest is, once you know that you can afford it. Put the money for two years of each side by side, and ask whether either offer or plan could wait a year."
  trade:
    signs: ["apprentice*, tafe, trade school, into work, get a job, or work"]
    note: "Earning and studying are both ways of learning, and plenty of people do them in the opposite order."
    counsel: "Talk to someone two years into each route, and ask what they earn, what they owe and what they do all day."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the way you learn best. Some people need the idea explained before they touch anything, and others understand nothing until they have had a go."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of following somebody else's idea of a sensible start. Teachers tend to recommend studying and people in a trade recommend a trade, each having tried just the one."
          close: "Choose between the classroom and the job by where you have felt most capable. Ask to spend a day at each, and notice in which you look at the clock."
        - helps: [openness, steadiness]
          hinders: [means, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks the more direct road to work that you would like doing, and it shuts fewer doors than you may fear. Plenty of people earn first and study later, or the reverse."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The cost there may be hidden. Study can leave you with years of low funds, and an early wage can look less grand when it stops rising."
          close: "Judge both routes by where they put you in ten years, since the first year flatters whichever pays. Find someone who took each, and ask what they earn, what they owe and whether they would do it again."
  community:
    signs: ["community college"]
    note: "Where you start matters less than where you finish, so find out exactly which credits would transfer."
    counsel: "Price both routes all the way to graduation, and get any promise about transferring credits in writing."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks like the start from which you would be likeliest to finish, and the finish is what goes on the diploma."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may cost more than it seems to. Going straight to university can mean years of repayments, while a transfer can lose you time if the credits do not carry over."
          close: "Compare the two routes all the way to graduation before you commit. Get the price of each after grants, and ask the university in writing which community college courses it will count."
        - helps: [support, openness]
          hinders: [others, doubt]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It suggests that you would settle and work well there, with people around who notice how you are doing."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Some of its pull may be other people's opinions, about what is impressive or what is sensible. Five years on, hardly anyone will ask where you spent the first two."
          close: "Both routes can end in the same degree, so pick the first year you could afford and would turn up for. Talk to one student who transferred and one who went straight in, and ask what surprised them."
  distance:
    signs: ["hours away, far from home, close to home, local college|uni|university, abroad, move|moving away, stay at? home"]
    note: "You are choosing how far to be from home as well, and it is fair to let that count."
    counsel: "Look up the time and the fare for getting home from each, and picture a wet Sunday in both."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It sees you studying at the right distance from home, with enough freedom to grow and enough support to get through a bad week."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}: costs that the prospectus leaves out. Going far means rent, fares and being ill without your own people. Staying near can mean leaving for home just as the friendships are being made."
          close: "Choose the place where you could be happy on a wet Sunday in the first term. Price a year at each, trips home included, and ask a student who made the same move what surprised them."
        - helps: [clarity, support]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that you would have more of yourself to give to the course there. Some people work best with family close by, and some only get going once they have left."
          against: "{{ card.nom }}, which {{ deed }}, warns against {{ other }}. You might be picking it to satisfy other people, whether they want you near or think that everyone ought to go away."
          close: "You are the one who will make the journey, so let your own needs set the distance. Decide how often you would honestly like to be home, then look up the time and the fare from each campus."
  school:
    signs:
      - "a level~, gcse~, year <number>, options, stream, elective~, highers, sixth form"
      - "gcses, ib, btec~, t level~, ap class|classes, leaving cert, hsc, vce, atar, subject choices, after 10 th, after 10th, igcse~"
    note: "Choices at this stage close fewer doors than people say, though it is worth checking what later courses require."
    counsel: "Look at next year's topics for each subject before the form is due, and see which you would rather start on."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for interest that lasts past the first month. You will be doing this homework on dark evenings, and people get better marks in what they can bear to open."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns against picking something for how it sounds, or for who else is taking it. Friends get put in different classes, and favourite teachers leave."
          close: "Go for the lessons you would rather sit through, since this choice closes fewer doors than people say. Look at some real work from each, and check whether anything you might do later requires either."
        - helps: [clarity, openness]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to playing to your strengths. A good result in something that suits your mind will take you further than a miserable one in something impressive."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is the gap between a subject as you picture it and the subject as it is taught. There is nearly always more writing, or more maths, than anybody mentioned."
          close: "Choose by the work you would actually be doing each week. Ask somebody in the year above what theirs is like, and find out how long you have to swap if you change your mind."
  long-training:
    signs: ["medicine, law, med school, dentistry, architecture, veterinary"]
    note: "Where the training is long, it pays to like the studying as well as the title at the end."
    counsel: "Count the years to qualifying on each path, and ask someone halfway through what keeps them going."
  subject:
    signs:
      - "major, physics, chemistry, biology, bio, psych*, history, philosophy, maths, math, engineering, art, business, economics, science, english, music, drama"
      - "econ, economics, stats, statistics, comp sci, computer science, nursing, law, medicine, geography, sociology, english lit*, literature, drama, music, politics, accounting, finance, marketing, architecture, criminology, linguistics, french, spanish, german, anthropology, journalism, pharmacy, dentistry, childcare, hair and beauty, graphic design, classics, geology"
    note: "Every subject has its dull parts, so a good test is whose dull parts you would mind least."
    counsel: "Look at a second-year reading list for each subject, and mark what you would open without being told to."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for real curiosity, the kind that has you reading a page further than you were told to. Good marks tend to follow that."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a subject that you may like the sound of more than the homework, or that somebody else likes on your behalf."
          close: "Pick the subject you would enjoy on an ordinary day, with nobody to impress. Get hold of the course outline for {{ chosen }}, and see how many of the topics you want to look up straight away."
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          for: "In favour of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for a subject that suits the way you think, so that even getting stuck is fairly interesting."
          against: "The warning about {{ other }} comes from {{ card.nom }}, which {{ deed }}. It points to a slog. Every subject shows its best bits on the open day and keeps the rest for February."
          close: "The right subject is the one whose dull parts you mind least. Ask a student a year ahead of you for a typical piece of work from each, and spend half an hour on both before you sign up."
  exchange:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is where you would get the most out of an ordinary week, with people to eat with and work that you care about."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of an option that sounds well when you tell people, and might leave you wondering in November what the other would have been like."
          close: "That part of your degree will be lived mostly on weekdays, so choose for those. Find a student who went with {{ chosen }} last year, and ask what a dull Tuesday was like."
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a good fit with the rest of your course, so that you would reach your final year with more than you had and nothing to repair."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It points to the small print, the money, credits and housing, or a missed chance that would be hard to come by again."
          close: "Either could give you a good year, so let the practical side have its say. Put the full cost of each and what it counts towards on one page, and show your tutor before you commit to {{ chosen }}."
  vocation:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours training for {{ chosen }}. It suggests you would like the ordinary days of that job, and there will be far more of those than days in college."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be fonder of the idea of that work than of its hours. No prospectus has a photograph of the early start in February."
          close: "Choose the job whose dull days you could enjoy, since the course is the short part. Before you accept a place, ask someone in each line of work what they did yesterday, from start to finish."
        - helps: [steadiness, openness]
          hinders: [others, strain]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. This looks like work you could grow into, with something still to learn ten years after you qualify."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is a good living, but some of its pull may come from people calling it sensible, and they will not be working your shifts."
          close: "Both courses lead to useful work, so you can afford to pick the one you would still be curious about at the end of a tiring week. Look up what trainees do on their first placement in each, and notice which you keep reading."
  placement-year:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [haste, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests that this is the route by which you would reach graduation with a better idea of what comes next."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be drawn to it for the wrong reason. Some people take a placement to put off their finals, and some skip one to keep up with their friends."
          close: "A year is not long in a working life, so go by what you would do with it. Find two people from your course, one who took a placement and one who went straight through, and ask how their job hunts went."
        - helps: [steadiness, support]
          hinders: [means, strain]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the better fit for your energy, and for arriving at your final exams in good shape."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Its cost is easy to overlook. A work year can bring extra fees and a move, while going straight through leaves you to find your first experience after you graduate."
          close: "Much depends on the actual placement, since a good one is worth a year and a poor one is mostly photocopying. Ask the placement office about pay, fees and duties, and the last date on which you can change your mind."
  switch:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. You know far more about what suits you than you did when you applied, and that knowledge seems to point this way."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may be a reaction to what is behind you. People stay on a course because of the time they have put in, and leave one because of a single bad term."
          close: "Decide by the years still to come, since the ones you have done are yours either way. Read next year's syllabus beside the alternative, and ask a tutor what credit you would keep if you changed."
        - helps: [steadiness, support]
          hinders: [strain, ideal]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the path you could keep getting up for, even in the dull middle stretch that every path has."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may leave the real trouble where it is. Disliking a subject, disliking a place and being plain exhausted all feel the same in a morning lecture, and each has a different cure."
          close: "Work out exactly what is wrong before you stay or switch. For two weeks, note which hours you dread and which you do not mind, then take the list to student support and check the funding rules."
  revise-first:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, ideal]
          for: "Start with {{ chosen }}, says {{ card.nom }}, which {{ deed }}. It suggests that this is where an hour will earn you the most marks, and your first hour is the best one you have."
          against: "Against starting with {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you could sink the whole session into it, feeling very busy, and reach the rest when you can no longer read."
          close: "Either order beats another twenty minutes of deciding, unless one is due sooner, in which case that goes first. Set a timer for forty minutes, put your phone in another room, and fix the time when you will switch."
        - helps: [steadiness, openness]
          hinders: [strain, doubt]
          for: "{{ card.nom }}, which {{ deed }}, puts {{ chosen }} first. It promises some real progress early on, and once one thing is under control the whole pile looks smaller."
          against: "{{ card.nom }}, which {{ deed }}, advises leaving {{ other }} until afterwards. You would be likely to do it with half your mind on the work that was still waiting, and end up reading the same page three times."
          close: "Both will get done faster if you take them one at a time. Check which deadline is nearer, write down the very first task, and begin before you tidy your desk. Keep enough of the night for sleep."
out:
  steadiness:
    with: strain
    for: "You could work steadily on that path, and keep at it through the dull middle stretch."
    against: "You might feel more pressure with that one than you expect, and worry makes it harder to learn."
    close: "So {{ chosen }} is the one that you are likelier to keep up without wearing yourself out. Find out what a normal week involves for each, and count the hours honestly."
  warmth:
    with: others
    for: "You could really love what you would be doing there, and people learn fastest what they like."
    against: "Any appeal that rests on other people's opinions may wear thin, since they will not be the ones doing the work."
    close: "So go by real enthusiasm, and “{{ chosen }}” comes out ahead. Notice which of the two is more tempting to read about in a spare hour."
  clarity:
    with: ideal
    for: "That choice is easier to give a clear reason for, and to see where it might lead."
    against: "It is easy to have a rosy picture of that one, and the daily work could feel quite different."
    close: "A clear reason will last longer than a rosy picture, which favours {{ chosen }}. Ask someone a year into each what they wish they had known."
  support:
    with: means
    for: "You are likelier to find the help that you need on that path, and one good teacher or mentor can change how far you get."
    against: "The practical side of that one, such as money or timetables, could bother you more than you expect."
    close: "So with {{ chosen }} you should feel less alone with the practical worries. Check what each would really cost you, and whom you could go to if you got stuck."
  openness:
    with: past
    for: "You could stay curious on that path, and discover interests that you do not yet know you have."
    against: "An old belief about what you are good at may be drawing you to that one, and it could be out of date."
    close: "So go by what interests you now, which seems to be {{ chosen }}. Try an hour of the real work from each, and see which hour passes faster."
