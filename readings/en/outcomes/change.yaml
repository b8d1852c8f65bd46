# Whether change is coming for someone who feels stuck or wonders about the next chapter. What kind of change is not known.
"yes": "Change is on its way, and it looks like a welcome one."
almost: "A change is likely, though it may start smaller than you hoped."
not-yet: "Your next chapter is not quite ready to begin."
"no": "The cards show no sudden upheaval, but there is room for smaller changes."
dated: "Life should start to move again {{ time }}."
early: "A first hint of your next chapter may come {{ time }}."
undated: "The cards cannot yet say when the change will come."
open:
  how:
    out: "The way out of the rut looks nearer than it feels."
    failed: "The way out of a rut is usually one small change, repeated."
  why:
    out: "The stuck feeling looks like a sign that you are ready for more."
    failed: "Feeling stuck often means that you have outgrown something, and not yet found what comes next."
  what-ahead:
    out: "What comes next looks fuller than the present, and more your own."
    failed: "What comes next has not taken shape yet, so you still have a say in it."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [past, delay]
      "yes": "Change is coming, and it looks like the kind you will be glad of."
      lead: "Your next chapter looks freer than this one, with more in it that you chose yourself."
      for: "For you is {{ card.nom }}, which {{ deed }}: you are ready for something new. People who feel that way start to notice chances that they would have walked past a year ago."
      against: "Against you was {{ card.nom }}, the pull of the old routine, which makes it seem that life will always be like this. But it {{ deed }}, and you are less stuck than you feel."
      close: "A routine is easier to break once you want something else. New chapters often start with something quite ordinary, so fix a day for an outing that you have been meaning to go on."
  failed:
    - helps: [openness, clarity]
      hinders: [delay, strain]
      almost: "Life is likely to change for you, but gradually, with no big turning point."
      not-yet: "The change has not come yet, but your life will not stay like this for ever."
      "no": "The cards see no big change in your life for now, though you could start a smaller one yourself."
      lead: "Your next chapter looks likely to start slowly, with something you try in your spare time."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have started to wonder what comes next, and most changes begin that way."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: everyday life takes all the time you give it. The weeks fill up by themselves, and anything new gets moved to next month."
      close: "You do not have to wait for life to change by itself. Think of one thing that you would like to be different a year from now. Give it one regular hour a week, and put the first in your diary."
    - helps: [steadiness, support]
      hinders: [doubt, past]
      almost: "A change does seem to be on its way, though it may feel strange before it feels good."
      not-yet: "You seem to be between chapters, and the next one has not started yet."
      "no": "Your life does not look about to change suddenly, so you have time to think about what you want."
      lead: "Expect an in-between time first, before you can see what your next chapter is about."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the people and habits that will stay with you whatever changes. You will not be starting from nothing."
      against: "Against you is {{ card.nom }}, which {{ deed }}: not knowing what comes next. It is hard to look forward to something that has no shape yet, and easy to feel stuck."
      close: "It is easier to wait for the next chapter when you know what you are taking into it. Tell a friend what you would keep from your life now, and what you would change. That is the beginning of a plan."
details:
  fresh-start:
    signs: ["fresh start, start over|again|afresh, clean slate, new chapter"]
    unless: ["start over|again|afresh with"]
    "yes": "The cards see a fresh start ahead, and a welcome one."
    almost: "A fresh start is likely, though it may begin smaller than you hoped."
    not-yet: "Your fresh start is not quite ready to begin."
    "no": "The cards show no clean break just now, but there is room to begin in small ways."
    note: "New chapters seldom announce themselves, and are mostly recognised a few pages in."
    counsel: "Decide one thing that you want in the new chapter and one that you will bring with you, and begin on the first."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "A fresh start is on its way, and you may be further into it than you think."
          lead: "Your new chapter looks likely to begin with something modest that you say yes to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for readiness. People do not ask about a fresh start until they have some appetite for one, and that appetite is usually the first thing to change."
          against: "Against you was {{ card.nom }}, the pull of how things have been. But it {{ deed }}. The old routine may carry on for a bit, like a coat worn into spring, without meaning that nothing has changed."
          close: "You are readier for a new chapter than you are attached to the old one. Accept the next pleasant invitation that you would normally turn down, and make a note of the date."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, past]
          almost: "A fresh start is coming, though by degrees and with some loose ends trailing."
          not-yet: "Your new chapter has not quite begun, because the last one still needs some finishing."
          "no": "The cards show no clean break just now, but you can make a fresh start in one corner of life."
          lead: "Your fresh start is likelier to be made a piece at a time than to arrive whole."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can imagine life being different, and you want it enough to be looking out for signs."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope of a perfectly blank page. There is always something left over from before, so anyone waiting for the proper moment to begin can wait a long time."
          close: "You can begin something new without having tidied away everything old. Choose a single part of your day, such as the first half hour, and spend it as you would if the fresh start had already come."
  something-big:
    signs:
      - "something|smth|sth big, big change~, breakthrough, turn~ a|the corner"
      - "life changing, major change~|shift, huge change~, big shift, turning point, plot twist, a twist, shake up, something huge|major|massive, everything about to change, on the verge|brink|cusp"
    "yes": "Something does look set to change, and for the better."
    almost: "Something is stirring, though it may look small at first."
    not-yet: "The big change is not quite here yet."
    "no": "The cards show nothing dramatic, which leaves you free to choose your own changes."
    note: "Large changes usually begin as a conversation or an invitation that seemed unimportant at the time."
    counsel: "Write down the big change that you are privately hoping for, and follow up the next small thing that points towards it."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, doubt]
          "yes": "A big change does look to be on its way, and it looks like a good one."
          lead: "Your next big change looks likely to start small, with a conversation or an invitation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the restlessness you have been feeling. People often sense a change coming because they have already outgrown something."
          against: "Against you was {{ card.nom }}, the long stretch in which nothing seemed to move. But it {{ deed }}, and things are loosening. Turning points seldom look like much on the day, and get their title later."
          close: "You are ready for a change, so give it a way in. Go along with a friend to one class or event that you have been curious about, and note the date."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, delay]
          almost: "Change is coming for you, though more by degrees than in one big moment."
          not-yet: "The big change is not here yet, and this looks like a time for getting ready."
          "no": "Nothing dramatic looks about to happen, which leaves you free to choose your own change."
          lead: "Your next big change looks like one that you will have to start yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can feel that you want something different, and that is useful information."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: waiting for the thunderclap. While you expect life to be transformed, it hardly seems worth altering a Wednesday, and so the Wednesdays stay the same."
          close: "You will turn the corner sooner by walking towards it. Write down what you were hoping the big change would be, and do the smallest part of that before the week is out."
  after-caring:
    signs: ["carer, caregiver, nursed, caring|cared for my|him|her|mum|dad|mom, looked|looking after my|him|her|mum|dad|mom"]
    note: "After so long arranging your days around someone else, it is natural not to know at once what you want."
    counsel: "Take one of the hours that the caring used to fill, and spend it each week on something only for you."
    avoid: [failed.others, failed.past, failed.means]
  bereaved:
    signs: ["died, passed away, widow*, funeral, lost my husband|wife|mum|mom|dad|mother|father|partner"]
    note: "A loss changes the shape of every day, and there is no timetable for finding the new one."
    counsel: "While you are grieving, keep to small changes that can be undone, and make them in kind company."
    avoid: [failed.past, failed.others, failed.ideal, out.openness]
  empty-nest:
    signs: ["kids|children|youngest|son|daughter ... left|leave|leaves|leaving|gone|grown|moved, empty nest*, house is quiet|empty"]
    note: "A house takes some getting used to once the children go, and the hours that they filled come back to you."
    counsel: "Think what you set aside when the children came, and give it one evening a week in the quiet house."
    avoid: [failed.strain, failed.means]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, silence]
          "yes": "A good new chapter looks to be coming now that the nest is emptying, and it is one that you get to choose."
          lead: "What follows the children leaving looks like a spell of missing them, and then a life with more of you in it."
          for: "For you is {{ card.nom }}, which {{ deed }}: the hours coming back to you. Somewhere under the years of lifts and laundry is a person who had interests, and they have kept surprisingly well."
          against: "Against you was {{ card.nom }}, the quiet of the house. But it {{ deed }}, and it should come to feel more like peace. For a while you will buy too much milk, and listen for the door at the usual time."
          close: "You can miss the children and enjoy the freedom on the same day. Pick the hour when the house feels emptiest, and book something for it each week that you never had time for."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "A new chapter should follow the children's leaving, after an in-between stretch that feels like nothing much."
          not-yet: "It is too soon to see what comes after the children, and you are allowed to miss them first."
          "no": "Do not expect a new life to arrive by itself when the children go. It will need inviting in, gently."
          lead: "The next phase begins with getting used to the empty house, and its shape will come more slowly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have raised someone who can leave, which was the whole job, and you will still be the one who is rung about the washing machine."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your days were built around other people. With nobody to get up for or cook for, freedom can feel rather like having been made redundant by someone you love."
          close: "Give your week a little shape before you ask it for a new purpose. Agree on a regular call with your children, and arrange one standing date with a friend who has been through it."
  retired:
    signs: ["retir*"]
    note: "Work used to give the week its shape, and one or two fixed dates of your own can do the same."
    counsel: "Use the freedom of retirement on a weekday class or some volunteering, where people will notice if you do not come."
    avoid: [failed.strain, failed.others]
  after-split:
    signs: ["divorce~, break up, breakup, broke up, separated, dumped, single again"]
    note: "The stretch after a relationship can feel like standing still, when much of it is really recovery."
  job-gone:
    signs: ["redundan*, laid off, lost my job, unemployed, out of work"]
    note: "Without a job to mark the days, time drags, and that says nothing about what you have to offer."
  graduated:
    signs: ["graduat*, finished|left uni|university|college|school"]
    note: "After years of being told what comes next, the first stretch without a timetable feels strange to almost everyone."
    counsel: "Ask one person who graduated a few years before you what their first year was really like, and what got them started."
    avoid: [failed.strain, failed.past, failed.others]
  comparing:
    signs: ["everyone|everybody else*|from|around|is, all my friends, my friends are, left behind, falling behind"]
    note: "You see other people's milestones and none of their dull weeks, so you are less far behind than it looks."
    counsel: "Take a week off from other people's news, and give the time to one thing that you would want even if nobody saw."
    avoid: [failed.others, failed.strain]
  expected-more:
    signs: ["more for me, more to life, go far, potential, meant for more, all there is, is this it"]
    "yes": "The cards see more ahead for you than this."
    almost: "There looks to be more ahead for you, though it may start small."
    not-yet: "There is room for more in your life, though it may be slow to show."
    "no": "The cards show no sudden leap, but where you are now need not be where you stay."
    note: "Wanting more is no insult to the life that you have, and it is usually how a change begins."
  playing-safe:
    signs: ["life ... small, play~ it safe, comfort zone, scared|afraid of|to change|try|risk*"]
    note: "Keeping things safe has had its uses, and you can widen life by an inch without giving that up."
    counsel: "Choose one risk this week so small that it could go wrong without mattering, and see how it feels to take it."
    avoid: [failed.strain, failed.means, failed.others]
  nothing-wrong:
    signs: ["nothing is actually|really? wrong, should be happy|grateful, on paper"]
    note: "A life can be perfectly all right and still be too small for you."
  same-days:
    signs: ["same _ same, same job|desk|town|routine|old|thing, day~ is|are all? the? same|alike, groundhog"]
    note: "When the days are that alike, even one altered evening a week is enough to feel."
    counsel: "Pick the most predictable evening of your week, and spend the next one somewhere that you have never been."
    avoid: [failed.others]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [delay, strain]
          "yes": "Something new is coming to break the routine, and your days should stop looking so alike."
          lead: "Your routine is likely to shift through something minor at first, such as an invitation or a new face."
          dated: "Something new should break up the same old routine {{ time }}, and lead on to more."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are thoroughly bored, and that is useful. People who have had enough of the same day say yes to things they would once have let pass."
          against: "Against you was {{ card.nom }}: sheer habit, which can get you from the alarm clock to bedtime without a single decision. But it {{ deed }}, and the rut looks shallower than it feels."
          close: "Being this fed up should be enough to get you out of the routine when the chance comes. Accept the next invitation you would normally turn down, especially if it falls on a weeknight."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, delay]
          almost: "Your routine should change, though it may be up to you to get it started."
          not-yet: "The days may stay much the same for a while before anything new turns up."
          "no": "This routine is unlikely to change by itself, but it would not take much to interrupt it."
          lead: "Your days keep repeating because the routine leaves so little room for anything to happen."
          dated: "The days should stop feeling the same {{ time }}, sooner if you vary your week."
          undated: "Nothing new has a date on it yet. First your routine needs a gap in it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You still have an appetite for something different, or the sameness would not bother you so much."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the tiredness that comes of repeating yourself. By evening you only have energy for the usual, so you see the same places and the same faces, and surprises have nowhere to find you."
          close: "Plan something different in advance, while you want it and before you are too tired. Book an evening somewhere you have never been, and go straight there without sitting down at home first."
  work:
    signs: ["at work, my job, career, dead end"]
    note: "Work takes up so much of the week that being stuck there can feel like being stuck everywhere."
    counsel: "Find one person whose job you envy a little, and ask them over a coffee how they came to it."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, doubt]
          "yes": "A change at work looks to be coming, and you are unlikely to stay in this rut."
          lead: "The way out of your rut at work probably starts with talking to someone who does a different job."
          dated: "The rut at work looks likely to end {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know more than this job now asks of you. What you can do in your sleep would look like valuable experience to somebody else."
          against: "{{ card.nom }} is the routine itself, which leaves you just tired enough to put off looking until next month. But it {{ deed }}, which suggests that you are finally more bored than you are comfortable."
          close: "With what you have learnt, one good conversation could get your working life moving. Think of somebody whose job you slightly envy, and ask over a coffee how they came by it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          almost: "Things at work can change, but you will probably have to make the first move."
          not-yet: "You may be in the same job a while longer, which gives you time to prepare for the next."
          "no": "Your job is unlikely to change by itself, however long you give it."
          lead: "Getting unstuck at work starts with saving a little of your energy for looking elsewhere."
          dated: "A change at work may come {{ time }}, if you start preparing for it now."
          undated: "There is no date yet for a change at work; first you need some idea of what you want instead."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can tell that you have gone stale, and you have a wage coming in while you think."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the job takes the very energy you would need to change it. And nobody else is in a hurry, since a person who reliably does the same thing every year is a great convenience."
          close: "Use the security of this job to look for a better one at your own pace. Set aside an hour on your day off, find three vacancies that appeal, and note what they ask for that you could start learning."
  years:
    signs: ["for _? years, years now"]
    note: "Years that felt like standing still have at least taught you exactly what you have had enough of."
    counsel: "Name the one thing that you least want to be the same a year from now, and give it an hour this week."
  hunch:
    signs: ["feeling|feel|sense ... something ... about|coming, turning point, on the brink|verge|cusp"]
    note: "A sense that something is about to shift often means that you have begun to shift yourself."
  life-start:
    signs: ["life actually|really|finally? start|begin, on pause|hold, waiting"]
    note: "It can feel like a waiting room, but what you do in this stretch already counts."
    counsel: "Think of one thing that you are saving for when life starts, and do a small version of it this month."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, doubt]
          "yes": "The limbo looks set to end, and your life should start to feel as though it is moving."
          lead: "Life may feel on pause because you are between chapters, and the next is likely to start with something minor."
          dated: "You should feel your life getting under way {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your restlessness, which means that you are ready. This dull stretch has also been teaching you what you want, if only by leaving it out."
          against: "Against you was {{ card.nom }}, the sense of waiting for your name to be called. But it {{ deed }}. People can seldom point to the day when their life began, and later find that it was during the time they thought did not count."
          close: "The quickest way out of the waiting room is to begin something before you are called. Take one thing that you have been saving for when life starts, and do a modest version this week."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, ideal]
          almost: "Your life should start moving, though by small steps and without a grand beginning."
          not-yet: "The limbo may last a while longer, but this time still belongs to your life."
          "no": "The waiting is unlikely to end with one big event, so do not save everything for that day."
          lead: "Life may feel paused because so much has been put off until one big thing is settled."
          dated: "It may be gradual, but life could feel as though it is moving {{ time }}."
          undated: "There is no date yet for the limbo to end, and a small change of your own may have to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want more than this, and you have not mistaken being stuck for being settled."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the word “until”. Some waits are real and none of your making, but they spread, and soon it does not seem worth hanging a picture or making a friend."
          close: "Not everything has to wait just because something does. List what you have been postponing, tick whatever does not truly depend on the big change, and start with the easiest."
  stuck:
    signs:
      - "stuck, rut, treading water, stagna*, going nowhere"
      - "just going to be like this, always be like this, same old, groundhog day, every day is|feels the same, in limbo, standstill, standing still, spinning my wheels, hamster wheel, autopilot, nothing ever changes|happens, is this it, all there is, going through the motions, life is on hold"
    "yes": "The stuck feeling looks set to lift."
    almost: "Things should start to shift, a little at a time."
    not-yet: "The stuck feeling may last a little longer before it lifts."
    "no": "Things may not shift by themselves, but they can be nudged."
    counsel: "Choose the one corner of life where you feel most stuck, and change something small there before the week is out."
    failed:
      past:
        with: openness
        why: "A rut is mostly made of sensible habits that have outstayed their use."
        for: "The restlessness that you feel is curiosity with nowhere to go, and it will take any opening that you give it."
        against: "Habit is what holds you. It makes each day's choices before you have noticed that there were any."
        close: "So give your curiosity one of those choices back. Take the dullest evening of your week, and spend it somewhere new for a month."
      doubt:
        with: clarity
        why: "You do not need to know where you are going in order to get unstuck."
        for: "You can tell which parts of your life feel stale, and that is more than half a direction."
        against: "Doubt keeps you still by asking whether each idea is the right one. None can prove itself until it has been tried."
        close: "So start from what you know. Name the stalest part, and try one alternative for a fortnight, as an experiment and nothing more."
      strain:
        with: support
        why: "Trying to get out of a rut alone is what makes it feel so deep."
        for: "Somebody you know has been stuck too, and would gladly be company for a new start."
        against: "Tiredness is the obstacle. Sameness is oddly draining, and leaves little energy for the very things that would break it."
        close: "So borrow some momentum. Ask a friend to take you along to something of theirs, and put it in the diary while you are talking."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, delay]
          "yes": "You will get out of this rut, and it should take a smaller push than you think."
          lead: "You feel stuck because you have outgrown your routine, and one new thing in the week will start to shift it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your restlessness. People who are truly stuck have stopped noticing, so being fed up is a sign that something is already moving."
          against: "Against you was {{ card.nom }}, the belief that you need a whole new plan before you can do anything. It {{ deed }}, so you can stop waiting for one. Plans mostly turn up after people have started."
          close: "You do not have to know where you are going to get out of a rut. Book one thing you have been mildly curious about, at a fixed time, with other people there."
      failed:
        - helps: [clarity, support]
          hinders: [strain, delay]
          almost: "The stuck feeling should lift, but you will have to give it a nudge."
          not-yet: "You may feel stuck a little longer, so be patient with yourself meanwhile."
          "no": "This rut is unlikely to end by itself, but it can be got out of a step at a time."
          lead: "You may feel stuck because the routine takes all your energy, leaving none for changing it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can tell that you want more than this, even if you cannot yet say what."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for days that are just bearable. Nothing is bad enough to force a change, and by evening you are too tired to make one, so it goes to next week again."
          close: "When you are stuck and tired, it helps to borrow somebody else's momentum. Pick the part of life that feels stalest, tell a friend, and fix a day to try something different together."
out:
  openness:
    with: past
    why: "Your next chapter starts with something that you try out of simple curiosity."
    for: "You are ready for something new, and have no fixed idea of what it must be. That lets you notice invitations that you would once have ignored."
    against: "The old routine is losing its hold. Things that you have always done are starting to look optional."
    close: "As you drop old habits, you will have time to try something else. Look at what is on near you this month, and circle whatever you know least about."
  steadiness:
    with: delay
    why: "Your next chapter grows out of things that you have been quietly doing all along."
    for: "You have kept going through the uneventful times, and learnt more in them than you realise. It has left you well prepared."
    against: "The waiting is nearly done. Anything that has been slow to move is beginning to give a little."
    close: "So look again at what you have learnt while waiting. Ask someone who knows you well what they think you would enjoy next."
  clarity:
    with: doubt
    why: "Life starts moving again as you become surer of what you want from it."
    for: "You know your own mind better than you did. You can say what you would like more of in your days, and that gives you somewhere to start."
    against: "The indecision is passing, and it is getting easier to picture a life that you would enjoy."
    close: "So give that picture some detail. Describe an ordinary Tuesday in it to a friend, and see whether you still like it."
failed:
  past:
    with: openness
    why: "What keeps life the same is mostly the force of habit."
    for: "You are curious, and ready for something different. That is what made you ask in the first place."
    against: "Old habits make it easy to take the same route and spend your evenings the same way. Each choice is sensible, but together they leave no room for anything new."
    close: "So break one small habit, and follow your curiosity instead. This week, spend an hour somewhere that you have always walked past."
  doubt:
    with: clarity
    why: "It is hard to move on until you know which way you want to go."
    for: "You are honest with yourself about what has gone stale. You are just as clear about what you would hate to lose."
    against: "Second thoughts can follow every idea. One future appeals on Monday and another by Thursday, and neither lasts long enough to be looked into."
    close: "So narrow the choice by starting from what you are sure of. List three things to keep, and drop any idea that would cost you one."
  ideal:
    with: steadiness
    why: "If you wait for one great turning point, you may overlook the small ones."
    for: "You can keep a thing up. Whatever you do a little of every week soon becomes part of your life."
    against: "It is tempting to dream of waking up one morning to find everything different. Beside that, a new acquaintance or a new interest hardly seems worth following up."
    close: "So begin with something small, and keep it up. Choose one piece of the life that you imagine, and make time for it every week for a month."
  strain:
    with: support
    why: "Everyday life can take so much energy that little is left for anything new."
    for: "You have help that you have not called on. People who assume that you are managing would gladly lend a hand."
    against: "Tiredness sets in once the necessary things are done, before you reach the interesting ones. It is easy to mistake that for having no ideas."
    close: "A little help would give you some of that energy back. Hand over one chore this week, and spend the time thinking about what comes next."
  others:
    with: warmth
    why: "Doing something new is harder when people are used to you as you are."
    for: "You care about those around you, and they know it. That affection would come with you into any new chapter."
    against: "Other people's opinions can stop you before they have even given them. It is easy to imagine their disapproval, and drop an idea that nobody has objected to."
    close: "People who know that you care about them may well be pleased for you. Mention one idea to the kindest of them, and hear what they really say."
  means:
    with: clarity
    why: "Any real change comes with practical questions of time and money."
    for: "You have a clear head for facts, and can look at an awkward figure without either panicking or pretending."
    against: "The cost and the arrangements can put you off before you have looked into them. While they stay vague, the cheap changes look just as impossible as the dear ones."
    close: "So take one idea, and get the facts about it. Find out what its first stage would really take, in hours and money."
