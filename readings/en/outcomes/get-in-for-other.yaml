# Whether a child, grandchild or someone else close will get a place at a school or university. The application may be in already.
"yes": "{{ person.nom | capitalize }} looks likely to be offered the place."
almost: "{{ person.nom | capitalize }} has a good chance of the place, though it may be close."
not-yet: "{{ person.its | capitalize }} place may take longer to secure than you hoped."
"no": "As things stand, it would be wise for {{ person.obj }} to have a second choice."
dated: "{{ person.nom | capitalize }} may hear about a place {{ time }}."
early: "A first hint about {{ person.its }} place may come {{ time }}."
undated: "No date shows yet for news of {{ person.its }} place."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [others, delay]
      "yes": "The cards think {{ person.nom }} will get the place, so you can breathe a little."
      lead: "The cards see an anxious wait for you, and then good news about the place."
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ person.obj }}. It says that this place would be a good fit, and that there is as good a claim to it here as anyone has."
      against: "Against that was {{ card.nom }}, the number of other families hoping for the same thing. It {{ deed }}, so there may be more room than you fear."
      close: "The chances look good, and the waiting is probably harder on you. Check that nothing is missing from the forms, and note the day you should hear. Until then, talk about other things, so that {{ person.nom }} does not catch your nerves."
  failed:
    - helps: [support, warmth]
      hinders: [others, means]
      almost: "{{ person.nom | capital }} could get the place, though perhaps from a waiting list."
      not-yet: "The place may not come this time round, but there could be a later chance."
      "no": "The cards would not count on {{ person.obj }} getting this place, so keep a second choice warm."
      lead: "The cards see more people wanting this place than there is room for, and a close result."
      for: "{{ card.nom }}, which {{ deed }}, stands for you. Having someone who cares this much will do {{ person.obj }} more good than any one place could."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for simple numbers. When places are few, the line has to be drawn somewhere, and it says very little about those on either side."
      close: "You have no say over the places, but a lot over how the news feels. Find out how the waiting list works, and look into one good alternative. Speak well of it now, so that it never sounds like second best."
details:
  first-choice:
    signs: ["into his|her|their first choice $"]
    "yes": "{{ person.nom | capitalize }} looks likely to get that first choice."
    almost: "{{ person.nom | capitalize }} has a good chance of that first choice, though it may be close."
    not-yet: "News of {{ person.its }} first choice may take longer than you hoped."
    "no": "As things stand, it would be wise for {{ person.obj }} to grow fond of a second choice."
    note: "A year on, most people are glad of wherever they went, first choice or not."
    counsel: "Ask {{ they.obj }} what appeals about the second choice as well, so that either answer has something to celebrate."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks to have a good chance of getting that first choice."
          lead: "The first choice looks within reach for {{ person.obj }}, and the waiting may be the worst of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thought that has gone into the choice. A great many people do get the place they put first, only they make less noise than those who do not."
          against: "Against you was {{ card.nom }}, the talk about how many others want the same place. But it {{ deed }}. Every year is said to be the worst year ever for it."
          close: "The rumours have no say in the decision, so you can afford to be hopeful. Note when offers come out and when to reply, and keep the talk light around {{ person.obj }} until then."
      failed:
        - helps: [support, clarity]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} could get that first choice, though it may be close or come by the waiting list."
          not-yet: "{{ person.nom | capital }} may have to wait beyond the first round of offers for that place."
          "no": "Do not count on the first choice for {{ person.obj }}, and take a kind look at the second."
          lead: "Whether {{ person.nom }} gets the first choice depends largely on how many others want it this year."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for having someone who cares this much, which will go with {{ person.obj }} through any front gate."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a matter of numbers. Places are shared out by rules that cannot tell how much you want one, and that can make a perfectly good second choice look like a disaster."
          close: "You cannot change who else applies, but you can make either answer bearable. Find two things to like about the second choice and mention them to {{ person.obj }}. Then look up how the waiting list works."
  programme:
    signs: ["gifted, honors|honours program*, accelerated program*"]
    note: "Such programmes measure one kind of ability on one day, and a child stays just as bright either way."
    counsel: "Ask the teacher how the programme chooses, and what else could stretch {{ person.obj }} in the meantime."
  twins:
    signs: ["twins"]
    "yes": "The twins look likely to get their places together."
    almost: "The twins have a good chance of places together, though it may be close."
    not-yet: "Places for both twins may take longer to secure than you hoped."
    "no": "It would be wise to have a second choice that could take both twins."
    note: "Many schools have a rule for keeping twins together, so make sure that the applications are linked."
    counsel: "Ask the admissions office what happens if only one twin is offered a place, and keep the answer in writing."
    avoid: [failed.silence, failed.others, failed.strain, out.steadiness, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, doubt]
          "yes": "Your children look likely to get their places together."
          lead: "The school should treat your children as a set, once it knows that they are one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a rule on your side. Schools have met twins before, and many will stretch a number to avoid splitting a family."
          against: "Against you was {{ card.nom }}, the vision of one yes, one no, and yourself at two gates at the same moment. But it {{ deed }}, and you should be spared learning how to do that."
          close: "The system can keep your children together, provided that it has noticed they come together. Read the school's policy on multiple births, and get it confirmed in writing that the applications are linked and your wishes noted."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "Your children should end up together, though it may take a waiting list or a phone call."
          not-yet: "It is too soon to count on places together, as the numbers are not settled."
          "no": "Do not assume that your children will be placed together, so have a second choice with room for them."
          lead: "Whether your children are kept together depends on the school's own rule, which is worth reading now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a good case, which anybody who has ever done a school run will understand at once."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a process that counts children one at a time. You need more than one place in the same year, and a form has no feelings about who shared a pram."
          close: "Your case is strongest if it is made before the lists are drawn up. Ask admissions exactly what happens when only one place is left, and say in writing why it matters that they stay together."
  appeal:
    signs: ["appeal*"]
    "yes": "The appeal looks to have a good chance."
    almost: "The appeal has a real chance, though it may be close."
    not-yet: "The appeal may not settle things straight away."
    "no": "It would be wise to hold another place while you appeal."
    note: "Panels go by evidence about this child and this school, so specific letters count for more than strong feeling."
    counsel: "For the appeal, put your three strongest reasons on one page, each with a letter or a report behind it."
    avoid: [failed.silence, failed.delay, out.openness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "The school appeal looks to have a good chance of winning {{ person.obj }} the place."
          lead: "The appeal should turn on showing why {{ person.nom }} needs this particular school."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know the child. The refusal came from a list of rules applied to a form, and the appeal is your first chance to say who it was about."
          against: "Against you was {{ card.nom }}, the school's argument that it has no room. That is said at nearly every hearing, and it is the panel's job to test it. The card {{ deed }}, so it may not be the last word."
          close: "A specific reason, with a letter to back it, is your best answer to a full school. Put your three strongest points on one page, and keep any other place that {{ person.nom }} has been offered until you hear."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, means]
          almost: "The appeal could win {{ person.obj }} the place, but it looks close and will need good evidence."
          not-yet: "The appeal may not get {{ person.obj }} in straight away, so stay on the school's waiting list too."
          "no": "Do not count on the appeal getting {{ person.obj }} into the school, and hold on to another place."
          lead: "The appeal panel will weigh {{ person.its }} need for this school against how full it is."
          for: "{{ card.nom }}, which {{ deed }}, shows a child with somebody fighting their corner. You have taken on forms and a hearing when you could have just accepted the letter."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the number of desks. Every parent before the panel loves their child and wants a good school, so that alone cannot decide it. A refusal would be no judgement on {{ person.obj }}, or on you."
          close: "Put your determination into showing what this school offers that the others cannot. Check which grounds the appeal panel may consider, and ask for one supporting letter. At home, speak well of the other school, just in case."
  nursery:
    signs: ["nursery, daycare, creche, preschool, childcare"]
    "yes": "A nursery place looks likely to come up."
    almost: "A nursery place should come up, if not on the days that you wanted."
    not-yet: "A nursery place may take longer to come up than you hoped."
    "no": "It would be wise to get on a second nursery's list."
    note: "Such lists move whenever a family's plans change, and a friendly call keeps your name in mind."
    counsel: "Ring the nursery once a month, and mention any days or starting dates on which you could be flexible."
    avoid: [failed.silence, failed.others, failed.strain, out.steadiness, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "A childcare place looks likely to come up for {% if known %}{{ person.obj }}{% else %}your little one{% endif %}."
          lead: "The place for {% if known %}{{ person.obj }}{% else %}your little one{% endif %} is likely to come through a sudden phone call, when another family's plans change."
          for: "For you is {{ card.nom }}, which {{ deed }}: being known to whoever keeps the list. When a gap opens, they want it filled by teatime, and they think first of the friendly parent who they know will say yes."
          against: "Against you was {{ card.nom }}, the length of the waiting list. But it {{ deed }}, and the queue should move. Most of those families are on three other lists as well, and a child can only attend one."
          close: "The list is shorter than it looks, so make sure that yours is an easy name to pick. Ring to say that you still want the childcare place, and mention any days on which you could be flexible."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your little one{% endif %} may well get a childcare place, though perhaps not on all the days you wanted."
          not-yet: "A childcare place for {% if known %}{{ person.obj }}{% else %}your little one{% endif %} may come later than the date you need it."
          "no": "Do not count on this one childcare place for {% if known %}{{ person.obj }}{% else %}your little one{% endif %}. Get on a second list as well."
          lead: "Getting {% if known %}{{ person.obj }}{% else %}your little one{% endif %} a childcare place depends on when other children move up or leave."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking ahead, and a parent who can bend a little on days or start dates has more chances than most."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there are only so many children allowed to each adult. However much they like you, someone has to leave first, and meanwhile your own plans hang on another family's toddler turning three."
          close: "You will wait more easily with a second option in your pocket. Ask where you stand on the list and whether odd days are free, then visit one other nursery or childminder."
  scholarship:
    signs: ["scholarship, bursary"]
    "yes": "{{ person.nom | capitalize }} looks to have a good chance of the scholarship."
    almost: "{{ person.nom | capitalize }} is in the running for the scholarship, and it will be close."
    not-yet: "The scholarship may take longer to be decided than you hoped."
    "no": "It would be wise to have a plan that does not need the scholarship."
    note: "Try to keep the money side off young shoulders, since the test is weight enough."
    counsel: "Ask what other help with fees there is, so that the scholarship need not be the only door."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, means]
          "yes": "{{ person.nom | capital }} looks to have a good chance of the scholarship."
          lead: "{{ person.its | capital }} best claim to the scholarship is real enthusiasm, and that should come across."
          for: "For you is {{ card.nom }}, which {{ deed }}: something in {{ person.obj }} that shows without prompting. Those who award scholarships see a great many well-drilled candidates, and sit up for one who plainly loves the thing."
          against: "Against you was {{ card.nom }}, the worry over how much depends on it. But it {{ deed }}, and that weight should lift. It is hard to say “just do your best” in a natural voice while knowing the fees by heart."
          close: "Keep the money worries among the adults, and {{ person.nom }} will be free to shine. Check that any forms are in, and say that you are proud before the scholarship is decided."
      failed:
        - helps: [support, warmth]
          hinders: [others, means]
          almost: "{{ person.nom | capital }} may well be offered something, though perhaps less than the full scholarship."
          not-yet: "It is too soon to budget on {{ person.obj }} getting the scholarship."
          "no": "Do not count on the scholarship for {{ person.obj }}. Missing it would say little about ability."
          lead: "{{ person.its | capital }} chance of the scholarship depends as much on the size of the fund as on merit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. {{ person.nom | capital }} has ability worth putting forward and somebody who believes in it, and neither depends on a committee."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there are very few awards to go round. A panel may like twelve candidates and have money for two. A young person can easily hear that as having let the family down."
          close: "A plan that works without the scholarship will take the pressure off you both. Ask what other grants or fee help exist, and make sure that {{ person.nom }} has heard from you that the money is for the adults to worry about."
  partner:
    signs: ["girlfriend, boyfriend, partner"]
    note: "It is natural to want to be in the same place, but each of you needs a course that would be right anyway."
    counsel: "Talk over how you two would manage at different colleges, so that the decision need not be about you as a couple."
    avoid: [out.steadiness, out.openness, failed.means]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} has a good chance of getting the place, and you should have something to celebrate together."
          lead: "{{ person.its | capital }} application looks stronger than either of you dares to believe during the wait."
          for: "For you is {{ card.nom }}, which {{ deed }}: the work that {{ person.nom }} has put in. You have seen it from closer than any admissions tutor will, so your confidence is not just loyalty."
          against: "Against you was {{ card.nom }}, the strain of having your own plans hang on somebody else's letter. But it {{ deed }}, and the suspense should end well. It is a peculiar sort of nerves, with nothing that you can revise for."
          close: "The application can speak for itself, which leaves you to be good company. Ask {{ person.obj }} whether {{ they.nom }} would rather talk about it or be distracted, and plan something for the day the news is due."
      failed:
        - helps: [support, warmth]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may well get a place, though perhaps by way of a waiting list."
          not-yet: "It is too soon to build your plans on {{ person.obj }} getting that place."
          "no": "Do not count on {{ person.obj }} getting this particular place. There are other routes, for both of you."
          lead: "{{ person.its | capital }} chances depend on the competition this year, so it is worth having a second plan together."
          for: "On your side is {{ card.nom }}, which {{ deed }}: how much you are on {{ person.its }} side. That will be worth a lot whichever way the letter goes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. There are more good applicants than places, and nobody choosing knows what the two of you have planned. If you have set your heart on it too, there are two people to disappoint, which is a lot to carry."
          close: "You will help most by showing that the two of you will be fine either way. Tell {{ person.obj }} so, and spend half an hour together finding something to like about the second choice."
  catchment:
    signs: ["moved house, catchment, put ... first, first choice secondary|primary|school, offer day, primary"]
    note: "School places go by published rules, and waiting lists often move a good deal after the first offers."
    counsel: "Look up how last year's places were allotted, and how to join the waiting list if you should need it."
    avoid: [out.steadiness, out.openness, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          "yes": "{{ person.nom | capital }} has a fair chance of a place at that school, even if it is not in the first round."
          lead: "The school place for {{ person.obj }} is likeliest to come as other families change their plans."
          for: "For you is {{ card.nom }}, which {{ deed }}: the line is not fixed. How far down the list a school reaches changes every year, and the rules are published, so you can see just where you stand."
          against: "Against you was {{ card.nom }}, the families ahead of you. But it {{ deed }}, and the queue should shorten. People move house or choose elsewhere all summer, and some places come free only when a child fails to appear on the first day."
          close: "Stay in the running, and the list may well come to you. Check that admissions have the right details for {{ person.obj }}, and hold on to any other school offer in the meantime."
      failed:
        - helps: [clarity, support]
          hinders: [others, means]
          almost: "{{ person.nom | capital }} may get into that school, but it could be from the waiting list and at the last minute."
          not-yet: "A place at that school for {{ person.obj }} may not come in time for the start of term."
          "no": "Do not count on {{ person.obj }} getting into that school, and make friends with a second choice."
          lead: "{{ person.its | capital }} place depends on the admission rules and on how many other families come ahead this year."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care this much about where {{ they.nom }} will go, and a child with that behind them tends to do well in more than one school."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: it all comes down to numbers. A few extra siblings in the year, or one new block of flats, can move the boundary by a street. Nobody is judging your child, who has not even been met."
          close: "Keep your name on the list, and give the alternative a proper look. Ask how far the offers reached last year, and speak cheerfully of both schools in front of {{ person.obj }}."
  grammar:
    signs:
      - "grammar, 11 plus, eleven plus, entrance exam|test"
      - "kent test, transfer test, selective school|test"
    note: "An entrance test catches a child on one morning, and that is worth saying at home beforehand."
    counsel: "Plan a treat for after the entrance test rather than after the result, so that it is plainly for the effort."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} has a good chance of getting into the grammar school."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}. It stands for a quick mind and the practice behind it. A child who has seen that kind of question before can get straight on with answering it."
          against: "In the way was {{ card.nom }}, the nerves around the entrance test. But it {{ deed }}, so they should do little harm. The grown-ups in the car park are usually in a far worse state than the children."
          close: "The ability is there, and it will show best if the family stays calm. Plan a treat for {{ person.obj }} before the results come, so that it is clearly for the effort."
      failed:
        - helps: [support, warmth]
          hinders: [others, strain]
          almost: "{{ person.nom | capital }} could get into the grammar school, though it may be close or by the waiting list."
          not-yet: "It is too soon to count on a grammar school place for {{ person.obj }}."
          "no": "{{ person.nom | capital }} may miss out on the grammar school, and can do very well elsewhere."
          for: "{{ card.nom }}, which {{ deed }}, is on the child's side. It stands for having a family that cares about learning, and that goes along to whichever school it is."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: more able children than there are desks. A mark or two on a single morning divides them, and says little about who they will be at sixteen."
          close: "Your support will matter to {{ person.obj }} for longer than this result does. Find something to like about the second-choice school, and make sure you are overheard saying it."
  audition:
    signs: ["drama, ballet, music, art school, audition"]
    note: "Such schools turn away a great deal of talent, and many students get in on a second try."
  points:
    signs: ["points, grades, clearing, results"]
    note: "If the marks fall just short, there is nearly always another road to the same subject."
    counsel: "Before results day, quietly look up two other routes into the same subject, and keep them in your pocket."
    avoid: [failed.means, failed.silence]
  university:
    signs:
      - "uni, university, college, durham, oxford, cambridge, vet|med|law school"
      - "get into medicine|dentistry|midwifery|nursing|law|engineering, midwifery|nursing|medicine|dentistry offer, ucas, oxbridge, harvard, yale, stanford, princeton, mit, ucla, nyu, ivy, ucl, lse, imperial, st andrews, iit, through clearing, medical|dental|grad school"
    note: "It is hard to watch and be unable to do it for them, but being calm company is real help."
    counsel: "Ask {{ they.obj }} whether {{ they.nom }} would like to talk about university or have a rest from it, and go by the answer."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} has a good chance of getting the university place you are hoping for."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}. It stands for steady work and a real interest in the subject, which admissions tutors are very good at spotting."
          against: "In the way was {{ card.nom }}, the worry about all the other applicants. But it {{ deed }}, and they should not crowd this one out. It is hard to watch, when you would gladly sit the papers yourself if it would help."
          close: "The work has been done by the right person, and your part is to be calm company. Tell {{ person.obj }} now that you are proud, before any letter comes to take the credit."
      failed:
        - helps: [support, openness]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} should get a good university place, though perhaps not the one you have in mind."
          not-yet: "It is too soon to count on which university {{ person.nom }} will end up at."
          "no": "{{ person.nom | capital }} may not end up at the hoped-for university, and can be very happy at another."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for ability and a family that cares, and both will travel to any campus."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: hearts set on one place. The decision is in other hands than yours, and a young person can mind your disappointment even more than their own."
          close: "You can help most by making every outcome sound like good news. Ask {{ person.obj }} what is appealing about the other options, and be interested. By the first Christmas, most students cannot imagine being anywhere else."
  medicine:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} has a real chance of a place, even on a course as hard to get into as this."
          lead: "The competition is fierce, but {{ person.nom }} looks like a candidate the selectors will take seriously."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the long effort behind such an application. Those who train people to look after patients set great store by someone who keeps going."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the number of applicants for every place. It may matter less than you fear. The figure is frightening, but each of those places does go to somebody's anxious family."
          close: "The odds are steep, but the work is what gets judged. While you wait for the offer, give {{ person.obj }} a good meal at which nobody mentions admissions."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} may well get onto the course, though perhaps from a waiting list or at a second-choice school."
          not-yet: "{{ person.nom | capital }} may need another round of applications to win a place, as many in that profession did."
          "no": "{{ person.nom | capital }} may miss out on a place this time, as many excellent applicants for these courses do."
          lead: "The hard part for {{ person.obj }} is that these courses have far more good applicants than places."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the wish to do this work, and the study already put in. No admissions letter can take back either."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the competition. These schools turn away people they would gladly have taught, sometimes over half a mark. Patients never ask who got in at the first attempt."
          close: "One year's decision does not settle whether {{ person.nom }} will ever qualify. Read up on reapplying and on other routes into the profession, and keep it all in a drawer unless you are asked."
out:
  steadiness:
    with: others
    why: "What counts most for {{ person.its }} application is a good record built up over time."
    for: "{{ they.nom | capitalize }} will have been coming on steadily, with your encouragement, and that shows without any boasting."
    against: "The competition is looking less formidable than it might, and comparisons are losing their sting."
    close: "So trust that record, and never mind the other applicants. Take out something that {{ they.nom }} did a year ago, and enjoy the difference together."
  support:
    with: means
    why: "It helps that the right people are behind {{ person.its }} application."
    for: "{{ they.nom | capitalize }} can count on practical help from you, and on the good opinion of others who know {{ they.obj }}. Few candidates get anywhere without both."
    against: "The forms and arrangements are coming straight, and what looked like obstacles are turning out to be errands."
    close: "With so much help about, those errands need not all fall to one person. List whatever would need doing after an offer, and put a name beside each item."
  openness:
    with: doubt
    why: "What strengthens the application is {{ person.its }} real appetite for learning."
    for: "{{ they.nom | capitalize }} can be wonderfully curious when something catches {{ they.its }} interest. Teachers want that in the room, and can tell it from coaching."
    against: "Any doubt about whether {{ they.nom }} would fit in there is fading, as the place becomes easier to imagine."
    close: "With less to doubt, you can both enjoy being curious about it. Look together at what goes on there, and let {{ they.obj }} choose what to explore."
failed:
  others:
    with: warmth
    why: "The decision depends partly on who has applied besides {{ person.obj }}."
    for: "You love {{ they.obj }} for reasons that no application form has room for, and no admissions office gets a say in those."
    against: "Other applicants want the same few places, and you cannot know how strong they are. In a crowded year, a refusal would say very little about {{ they.obj }}."
    close: "So make sure that {{ they.nom }} will feel valued whatever the answer is. Tell {{ they.obj }} one thing that you admire in {{ they.obj }} which has nothing to do with studying."
  ideal:
    with: openness
    why: "The risk lies in pinning every hope for {{ person.obj }} on one choice."
    for: "{{ they.nom | capitalize }} could flourish in more than one setting, and you are open-minded enough to see it once you look."
    against: "Once one place seems perfect, everywhere else can look like second best. {{ they.nom | capitalize }} may pick that up from the way the others are talked about."
    close: "So take an open-minded look at another, before the answer comes. Find two things there that {{ they.nom }} would really enjoy, and mention them."
  means:
    with: clarity
    why: "A small snag in the paperwork can hold up a good application."
    for: "You have a clear head for detail, and can read the rules more calmly than the person whose future they concern."
    against: "Admissions run on dates, documents and small conditions. A missing signature or an unread email can hold up a perfectly good candidate, with each side waiting for the other."
    close: "So offer to check the details. Go through the requirements one by one, and note what is confirmed and what is only assumed."
  delay:
    with: steadiness
    why: "Admissions are slow, and nothing that you do will get {{ person.obj }} an answer sooner."
    for: "You are steady, and {{ they.nom }} will take {{ they.its }} cue from you. While you carry on normally, the wait stays bearable."
    against: "The wait can be long, because offers often come in rounds. Hearing nothing is easily taken for a refusal, and can spoil weeks that {{ they.nom }} might have enjoyed."
    close: "So keep life steady, and do not expect news before it is due. Find out the real date for decisions, and leave the subject alone until then."
  strain:
    with: support
    why: "Waiting on a place can be hard on the whole household."
    for: "{{ they.nom | capitalize }} can call on others besides you: teachers, relatives, and families who went through all this last year."
    against: "The worry can creep into every meal and phone call. If you are both trying to look calm, neither of you gets a rest."
    close: "So lean on people who have been through it. Take your own fears to one of them, and give {{ they.obj }} a whole day off from admissions."
  silence:
    with: clarity
    why: "It is worth knowing how {{ person.nom }} really feels about going there."
    for: "You are honest enough to tell your own hopes from {{ they.its }} wishes, and to hear an answer that you did not expect."
    against: "{{ they.nom | capitalize }} may be keeping a doubt or a preference quiet to please you. That makes it hard to sound wholehearted to a stranger, or to plan sensibly for either result."
    close: "So ask honestly, and be ready for any answer. Find out what {{ they.nom }} would most look forward to there, and what least."
