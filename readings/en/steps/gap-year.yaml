# Whether to take a gap year, before, during or after study. What it would be spent on is not known.
doing: "taking a gap year"
"yes": "The cards are in favour of your taking a gap year."
almost: "A gap year could suit you, provided that it has a plan."
not-yet: "Do not commit yourself to a gap year just yet."
"no": "The cards lean against a gap year as things stand, though you decide."
advice: "Write down what you would want to have done by its end."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [doubt, others]
      "yes": "Take the gap year, as long as you have something you want to do with it."
      for: "For the year out you have {{ card.nom }}, which {{ deed }}. It is the chance to learn what you like when nobody is marking it. People often come back to their plans with better reasons."
      against: "Against it was {{ card.nom }}, the fear of falling behind everyone else. It {{ deed }}, and that fear does not last. By thirty, hardly anybody can remember who started what in which year."
      close: "A year that teaches you what you want will not leave you behind. Check what could be held open for your return, then sketch the first three months and what they would cost."
  failed:
    - helps: [openness, clarity]
      hinders: [ideal, means]
      almost: "Take a gap year, once you know how you will pay for it and what comes after."
      not-yet: "Do not commit to a gap year until you can say how you would fill it."
      "no": "A gap year with only a rough plan is likely to disappoint you."
      for: "{{ card.nom }}, which {{ deed }}, is your wish to see something of life beyond the next deadline. It is a healthy thing to want."
      against: "Against it is {{ card.nom }}, which {{ deed }}: the months that are not in the daydream. It is easy to picture the best six weeks of a year out. There are forty-six more, and they all need paying for."
      close: "The break will only give you what you want if the dull months are planned too. Write the twelve down a page, with where you would be and what you would live on, and count the blanks."
details:
  to-rest:
    signs: ["do nothing, just rest, burnt|burned out"]
    note: "Wanting to stop for a while is not stupid, and it usually says something about how long you have been going."
    counsel: "Try a few weeks of real rest first, and work out what a whole year of it would cost."
    avoid: [failed.ideal, out.openness, out.support]
  never-go-back:
    signs: ["never go back"]
    note: "That is the usual fear, and a place that is held for you in writing is the best answer to it."
  undecided:
    signs: ["no idea what, feel lost, not know what"]
    note: "A year costs much less than the wrong degree, provided that you spend it trying things."
  semester:
    signs: ["sem, semester, term off"]
    "yes": "The cards are in favour of taking a term off."
    almost: "A term off could suit you, provided that it has a plan."
    not-yet: "Do not commit yourself to a term off just yet."
    "no": "The cards lean against a term off as things stand, though you decide."
    counsel: "Ask the college how a term's leave affects your fees and your next modules, and get the return date in writing."
    avoid: [failed.means, failed.ideal, failed.delay, out.support]
  defer:
    signs: ["defer*, postpone, delay"]
    "yes": "The cards are in favour of deferring."
    almost: "Deferring could suit you, provided that the year has a plan."
    not-yet: "Do not commit yourself to deferring just yet."
    "no": "The cards lean against deferring as things stand, though you decide."
    counsel: "Ask whether your place and any funding would be held if you deferred, and by what date you must say."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          "yes": "Defer for the year, once you have it in writing that your place will be held."
          for: "For deferring is {{ card.nom }}, which {{ deed }}. It stands for a rare kind of freedom, a year of your own with something certain at the end of it. Life seldom offers that again."
          against: "Against it was {{ card.nom }}, the fear of falling behind while everyone else posts pictures of their first term. But it {{ deed }}. A few weeks into any course, nobody knows or cares who is a year older."
          close: "The course will keep, so the year costs you less than it feels. Ask admissions about their deadline for deferring and what happens to any funding, then sketch what you would do with the first three months."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, doubt]
          almost: "Defer, but only when you can say what the year is for."
          not-yet: "Hold off deferring until you know the rules on your place and your funding."
          "no": "Do not defer just to put off starting, though the decision is yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are treating this as a real choice, when many people go straight on because it was the next thing on the form."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the year with no shape. It starts as a well-earned rest, your friends leave, and by February you know the daytime television schedule. Any nerves about studying will have waited for you."
          close: "A year out is worth choosing if there is something in it that you want. Fill in twelve months on one page, with how each is paid for, and see whether it excites you more than the first term does."
  plan:
    names:
      a ski season: "ski season"
      a year in Australia: "australia"
      going travelling: "travel*, backpack*, see the world"
      a year in New Zealand: "new zealand"
      a year in Canada: "canada"
      a year in Japan: "japan"
      a year in Korea: "korea"
      a year in Peru: "peru"
      a year in South America: "south america"
      a year in Asia: "asia"
      a year in Thailand: "thailand"
      a year in India: "india"
      a year in Europe: "europe"
      a year in Spain: "spain"
      a year in France: "france"
      a year in Italy: "italy"
      a year in Germany: "germany"
      a year in Ireland: "ireland, galway, dublin"
      a year with AmeriCorps: "americorps"
      a year of volunteering: "volunteer*"
      a year as an au pair: "au pair*"
      a year teaching English: "teach* english, tefl"
      a working holiday: "working holiday"
      a year of working and saving: "work and save, save up, save money"
      backpacking: "backpack*"
      interrailing: "interrail*"
      a season at summer camp: "camp america, summer camp"
      a year on the road: "van life"
      farm work: "wwoof*, farm work"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, provided that you have a plan."
    not-yet: "Do not commit yourself to {{ it }} just yet."
    "no": "The cards lean against {{ it }} as things stand, though you decide."
    note: "It will seldom be easier to go than it is now, and employers mind such things much less than people fear."
    counsel: "Put a price and a return date on {{ it }}, and talk to someone who did it two years ago."
    avoid: [failed.delay, failed.strain, failed.silence]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Say yes to {{ it }}, provided you can pay your way and your fare home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the freedom to go. That gets harder to come by later, and managing somewhere unfamiliar teaches you things that no course gets round to."
          against: "Against you was {{ card.nom }}, the fear of falling behind everyone else. But it {{ deed }}. A year looks enormous from here, and in ten years nobody will remember who started when."
          close: "You are likelier to value the time away than to miss the head start. Work out a rough budget for {{ it }}, and find out what could be held open for your return."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "The cards favour {{ it }}, once you have worked out the money and what you would come back to."
          not-yet: "Wait before committing to {{ it }} until you have real figures and dates."
          "no": "Do not settle on {{ it }} while it is still more of a picture than a plan."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You want to see more of life before it gets arranged for you, and that is a sound wish."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for the parts that nobody photographs: the fares, the paperwork, the weeks when money runs low. A gap year has Mondays in it like any other."
          close: "The wish to go will keep while you find out what it involves. Talk to someone who has done much the same, and ask what they spent and what they came home to. Then think again about {{ it }}."
out:
  openness:
    with: doubt
    why: "You are the kind of person who would make good use of the time."
    for: "You are curious and ready to try things, so even an ordinary job in a new setting would teach you something that a classroom cannot."
    against: "The doubt about whether you would ever get back on track is fading. An appetite for learning tends to grow when it is fed."
    close: "So plan the year around what you most want to learn. Pick one placement, job or journey, and find out its dates and cost."
  steadiness:
    with: others
    why: "You can take time out without losing your way."
    for: "You are steady enough to get up and get on with things when nobody is taking a register, and that is what makes a gap year count."
    against: "The fear of falling behind everybody else is easing. In five years, hardly anyone will remember who started when."
    close: "So make a timetable of your own, and never mind theirs. Write the date of your return at the foot of a page, and fill in the months above it."
  support:
    with: means
    why: "Much of what you would need is already within your reach."
    for: "You have people willing to help, and among them there may be a spare room, some work or a friend in an interesting place."
    against: "The cost is looking less of a barrier, since part of the year could be spent earning."
    close: "A few introductions could take care of the earning part. Tell three people what you hope to do with the year, and ask whom they know."
failed:
  delay:
    with: steadiness
    why: "Without a timetable, the months can slip away."
    for: "You work well with a routine, and can keep to one of your own making once it exists."
    against: "It is easy to put everything off when you have a whole year. The autumn goes on resting, the winter on thinking about it, and suddenly it is nearly over."
    close: "So give the year a routine first. Divide a page into four seasons, and see whether you can put a dated commitment in the first."
  means:
    with: clarity
    why: "All twelve months would have to be paid for."
    for: "You are realistic, and know the difference between what you have and what you hope to earn."
    against: "It is easy to budget for the exciting part and forget the ordinary months. Food, fares and a roof can swallow so much that the exciting part never happens."
    close: "A realistic sum would show what kind of year is within reach. Cost the ordinary months first, and check whether a break affects any place or funding."
  ideal:
    with: openness
    why: "It is a lot to expect twelve months to show you what to do with your life."
    for: "You are curious about many things, and any of them could teach you something."
    against: "The perfect year ends in a revelation. Real ones contain a lot of waiting for buses, and even a good one could disappoint you."
    close: "So set a smaller aim, based on something that you are curious about. Choose a single thing that you want to learn, and see how long it would need."
  others:
    with: clarity
    why: "It is easy to be swayed by what everybody else is doing."
    for: "Given a quiet moment, you know your own mind, including whether you need a change."
    against: "Other people's plans can make either choice look wrong. Those who carry on studying make you feel left behind, and those who travel make you feel dull."
    close: "So think it over alone before you compare plans. Write down how you would spend next year if nobody were ever to hear about it."
  strain:
    with: support
    why: "What you need most may simply be a proper rest."
    for: "You have people on your side who know you well and can tell when you are worn out."
    against: "Tiredness can make any more work or study look unbearable. In that state you cannot tell whether you need twelve months or six good weeks."
    close: "So let those people help you rest before you decide. Ask one of them how you have seemed lately, and consider the year again after some real days off."
  silence:
    with: support
    why: "The plan depends on things that may not have been agreed yet."
    for: "You have people who are likely to back a sensible plan, both at home and wherever you mean to study."
    against: "It is tempting to leave the awkward questions unasked: whether a place would be kept, where you would live, who would pay. A wrong assumption could undo the whole year."
    close: "So ask the people concerned, and give them the chance to back you. Start by finding out, in writing, how you would resume your plans afterwards."
