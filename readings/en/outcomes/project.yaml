# Whether the asker's project will succeed. It may be for work, for study or their own, and at any stage.
"yes": "Your project looks set to succeed."
almost: "Your project can succeed, though one part needs attention."
not-yet: "The project has further to go before it shows results."
"no": "In its present form, the project looks unlikely to do all that you hope."
dated: "Your project may bear fruit {{ time }}."
early: "A first result from the project may show {{ time }}."
undated: "The cards cannot say when the project will bear fruit."
open:
  what-ahead:
    out: "The outlook for your project is good."
    failed: "Your project has some hurdles ahead, and most can be seen coming."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, strain]
      "yes": "Your project looks set to come off, and to be worth the trouble it gives you."
      lead: "Your project should go well overall, with a messy patch in the middle."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having somebody who cares enough to keep track. Projects are mostly carried by one person with a list, and this one has you."
      against: "Against you was {{ card.nom }}, the feeling of having taken on too much. It {{ deed }}, so the job should soon look its real size. Nearly everything that gets finished looked like a mistake at some point."
      close: "The project will come together if you take it a piece at a time. Write down the next three jobs, put a name and a date beside each, and make sure that not every name is yours."
  failed:
    - helps: [clarity, support]
      hinders: [means, ideal]
      almost: "Your project should work out, though it will take more time or money than you allowed."
      not-yet: "Your project needs more groundwork before it can come off."
      "no": "As planned, your project may not do all that you hope."
      lead: "Your project looks sound at heart, but stretched for time and money."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what the project is for, and so you can tell which parts are essential."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the first estimate, made on a hopeful day. It leaves out the waiting, the second attempts and the helpers who turn out to be busy."
      close: "The project stands a better chance if you trim it before events do. Go through the costs and dates with somebody who has done such a thing before, and ask what you have forgotten."
details:
  unclear-brief:
    signs: ["not understand the brief|project|task, nobody else wanted, out of my depth"]
    note: "When a brief makes no sense, the fault is quite often in the brief, and asking early looks like competence."
    counsel: "Write down in five lines what you think is wanted, and ask whoever set the brief to correct it."
    avoid: [failed.ideal, failed.doubt, out.openness, out.steadiness]
  backing:
    signs: ["board|committee|directors|council|management back|approve|accept|support|fund"]
    "yes": "Your plan looks likely to get their backing."
    almost: "Your plan can win their backing, though one part will be questioned."
    not-yet: "They do not look ready to back your plan just yet."
    "no": "In its present form, your plan may not get their backing."
    note: "Such decisions are mostly made before the meeting, by people who dislike being surprised in it."
    counsel: "Take the plan to the likeliest doubter beforehand, and ask what would make it easier to support."
    avoid: [failed.delay, failed.doubt, out.steadiness, out.openness]
  group:
    signs:
      - "group, my team is, doing it all"
      - "teammates, groupmates, lab partner, project partner, team project, not pulling their|his|her weight, carrying the team|whole, freeload*, slackers"
    "yes": "The group project looks set to get done, and not by you alone."
    almost: "The group project should get done, though someone will need chasing."
    not-yet: "The group has further to go before it pulls together."
    "no": "As things stand, the group is unlikely to share the work fairly unless asked."
    note: "Jobs that belong to everybody get done by one person, so put a name and a day beside each, where all can see."
    counsel: "Keep a record of who does what, and tell whoever set the project early if the others still do nothing."
    avoid: [failed.ideal, failed.doubt, failed.silence, out.openness, out.steadiness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, delay]
          "yes": "The group project looks set to come together, and not through your work alone."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for jobs with names on them. People who ignore “Can somebody do this?” will often do it when the somebody is them."
          against: "Against you was {{ card.nom }}, the silence from the rest of the group. But it {{ deed }}, and they should stir. Some people are not lazy so much as unable to see a deadline until it is in the room."
          close: "The others are likelier to do their share if you leave it for them to do. Post a list of who has which part and by when, and resist starting on anybody else's."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "The group project will get done, though you may carry more than your share."
          not-yet: "The rest of the group is unlikely to get going until the last minute."
          "no": "The group is unlikely to share the work fairly unless it is divided up in writing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care whether this turns out well, and you know how to get it there."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: everybody has noticed. In any group, the work rolls towards whoever can least bear to see it undone."
          close: "You can look after the project without doing the whole of it. Agree the parts where everyone can see, set an early date for drafts, and tell whoever is in charge in good time if nothing comes."
  go-live:
    names:
      the launch: "launch*"
      the migration: "migration"
      the go-live: "go live"
      the release: "prod, production, deploy*, release"
      the demo: "demo"
      the office move: "office move"
      the rollout: "rollout, roll out"
      the deployment: "deploy*"
      the upgrade: "upgrade"
      the cutover: "cutover, cut over, switchover"
      the pilot: "pilot"
      the handover: "handover"
      the rebrand: "rebrand"
      the relaunch: "relaunch"
      the campaign: "campaign"
      the beta: "beta"
      the opening: "grand opening, opening day"
      the integration: "integration"
      the hackathon: "hackathon"
      the sprint: "sprint"
      the premiere: "premiere"
    "yes": "{{ it | capitalize }} looks set to go well."
    almost: "{{ it | capitalize }} should go well, though one part needs attention."
    not-yet: "There is more to do before {{ it }} can go smoothly."
    "no": "As things stand, {{ it }} may not go as smoothly as you hope."
    note: "Something small nearly always goes wrong on the day, so a rehearsal and a way back are worth more than extra polish."
    counsel: "Run {{ it }} once from start to finish beforehand, and agree who does what if it stumbles."
    avoid: [failed.delay, failed.doubt]
    failed:
      haste:
        with: steadiness
        why: "The last few days are when working things get broken."
        for: "You can leave well alone, even with a good idea in your head."
        against: "In the rush before {{ it }}, one more small change always seems safe. It is also the only part that nobody has had time to test."
        close: "Let that restraint protect the work. Stop changing things two days ahead, and spend the time on a full run-through."
      means:
        with: clarity
        why: "What works in practice has yet to meet the conditions of the day."
        for: "You know the thing well enough to name its three weakest points."
        against: "Practical details are the likeliest trouble for {{ it }}: a login, a connection, more people than you tried it with."
        close: "Go through those weak points one at a time. Write down what you would do if each failed, and keep the page beside you."
      others:
        with: support
        why: "On the day, it passes into the hands of people who did not make it."
        for: "You have people who would try it out beforehand and tell you the truth."
        against: "Other people will do the one thing that never occurred to you, usually in the first five minutes."
        close: "Let a friendly outsider do it first. Have them try everything before {{ it }}, while you watch and say nothing."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to go well, with nothing worse than a hiccup."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the dull checking. Every fault that you have already found and cursed is one that will not turn up on the day."
          against: "Against you was {{ card.nom }}, the dread that comes of knowing where every weak spot is. But it {{ deed }}. Other people will see only whether the main thing works, and it should."
          close: "You have a better chance with {{ it }} than your nerves are telling you. Run through it once more in the real conditions, keep a way back ready, and then stop changing things."
      failed:
        - helps: [clarity, support]
          hinders: [haste, ideal]
          almost: "{{ it | capital }} should work, after one hitch that you have to fix on the spot."
          not-yet: "{{ it | capital }} needs another proper rehearsal before you can count on it."
          "no": "Do not count on {{ it }} going without a hitch, so have a fallback ready."
          for: "{{ card.nom }}, which {{ deed }}, is your knowledge of how it all fits together. If anything sticks, you will know where to look first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the tiny last-minute improvement. Things that behave perfectly in private have a way of noticing an audience, and the culprit is usually whatever was changed the night before."
          close: "A hitch need not spoil {{ it }} if you already know what you will do about it. Stop adding things now, save a copy of what works, and write down the steps for going back to it."
  finish-book:
    signs: ["novel, book, screenplay"]
    "yes": "The cards see you reaching the last page."
    almost: "You can finish it, though the middle will need some persistence."
    not-yet: "The last page is still some way off."
    "no": "At the present pace, the writing may need a new plan to get finished."
    note: "A first draft has only to exist, and everything else can be put right in the second."
    counsel: "Write three hundred words of the book this week, starting with whichever scene you can see most clearly."
    avoid: [failed.others, failed.means, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          "yes": "You look likely to finish the thing you are writing, right through to the last page."
          lead: "You will reach the last page by writing a little regularly, and leaving the polishing until afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}: this piece of writing will not leave you alone. Most ideas go away when they are neglected, and yours keeps turning up while you wash the dishes."
          against: "{{ card.nom }} is the perfect version in your head, which makes every real sentence look shabby. It {{ deed }}, so you may be ready to write badly for a while. That is how first drafts get done."
          close: "You care enough to finish, and the draft only has to exist. Write three hundred words tomorrow without rereading anything, and stop where you know what comes next."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          almost: "You can finish your manuscript, though it will take longer and come out rougher than you planned."
          not-yet: "The last page is still some way off, and will come closer only with regular hours."
          "no": "Your manuscript is unlikely to get finished while you wait to feel ready to write it."
          lead: "The writing probably stalls because you are judging each page before the draft is done."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something to say, and you have carried it about long enough to know that it matters to you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are comparing your draft with other people's finished books. Theirs were dreadful once too, in private. As long as yours stays unwritten it can still be wonderful, which makes putting it off very tempting."
          close: "What you have to say is better off on a clumsy page than in your head. Fix three half-hours this week, and begin with the part you most want to write. Correct nothing until the manuscript has an ending."
  cause:
    signs: ["petition, campaign, community, initiative"]
    note: "Local efforts are won by a few people who keep turning up, and they often do good even when they fall short."
    counsel: "Find out who actually makes the decision and when, and aim your next effort at that person and that date."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, others]
          "yes": "Your campaign should get somewhere, and people nearby will be able to see the difference."
          lead: "Your local cause should gather support slowly, and then get further than you expected."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the few who turn up even when it rains. Most good things in a neighbourhood were got by about six people and a clipboard."
          against: "Against you was {{ card.nom }}: everyone who agrees that it is a lovely idea and then does nothing. But it {{ deed }}, and some of them look ready to join in."
          close: "Your regulars have done enough to make the cause worth joining. Pick three well-wishers and ask each, by name, to do a job that takes under an hour."
      failed:
        - helps: [warmth, support]
          hinders: [others, delay]
          almost: "Your campaign should win part of what it wants, with the rest left for another push."
          not-yet: "Your campaign needs more local people behind it before it gets its result."
          "no": "The campaign may fall short of its goal this time, though it will still have done some good."
          lead: "Your cause has plenty of local goodwill, and its progress depends on turning that into help."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about something that would make the place better for everyone, and hardly a neighbour would argue with it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The result rests with people who have other things on, whether they hold the purse or just live down the road. Each is sure that somebody else is seeing to it."
          close: "People like your cause, but they need to be told exactly what it wants from them. Choose the next thing you could really achieve, and take that request in person to whoever can help most."
  thing:
    names:
      your app: "app"
      the prototype: "prototype"
      your science project: "science fair"
      your experiment: "experiment*"
      your film: "film"
      your game: "game"
      your capstone: "capstone"
      your side project: "side project"
      your idea: "my idea"
      the tool library: "tool library"
      your website: "website"
      your podcast: "podcast"
      your robot: "robot"
      your invention: "invention"
      your documentary: "documentary"
      your research: "research"
      your album: "album"
      your comic: "comic"
      your zine: "zine"
      your newsletter: "newsletter"
      your board game: "board game"
      your design: "design"
      your art project: "art project"
      your school project: "school project"
      your final project: "final project, final year project"
      your mod: "my mod"
      your plugin: "plugin"
      your online course: "online course"
      the community garden: "community garden"
      the repair café: "repair cafe"
      the restoration: "restoration"
      the mural: "mural"
      the fundraiser: "fundraiser"
      your proposal: "proposal"
      your passion project: "passion project"
    "yes": "{{ it | capitalize }} looks set to succeed."
    almost: "{{ it | capitalize }} can succeed, though one part needs attention."
    not-yet: "{{ it | capitalize }} has further to go before it shows results."
    "no": "In its present form, {{ it }} looks unlikely to do all that you hope."
    counsel: "Get the simplest version of {{ it }} in front of one honest person, and watch what they make of it."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ it | capital }} looks promising, and the cards see it working out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the interest that got you started. If something keeps you curious for this long, there is a fair chance that it will catch other people too."
          against: "Against you was {{ card.nom }}, the stage at which you have stared at it so much that it looks silly. But it {{ deed }}. Everybody who makes anything goes through that."
          close: "You will learn more about {{ it }} from one try-out than from another week of wondering. Show the simplest version to three people, and watch what they do before you ask what they think."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, silence]
          almost: "{{ it | capital }} could well work, after one change that you have not thought of yet."
          not-yet: "{{ it | capital }} needs some testing before anyone can say whether it will work out."
          "no": "{{ it | capital }} may not do all that you hope in its present form, but it can be improved."
          for: "{{ card.nom }}, which {{ deed }}, is your inventiveness. First attempts are supposed to be wrong somewhere, and you are quite capable of a second."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being too close to see it. You know what it is meant to do, so you fill in the gaps without noticing, and people who love you will only say that it is great."
          close: "Find the weak spot in {{ it }} while it is still cheap to fix. Try it on somebody who has no reason to be kind, and ask what they would change first."
  club-survives:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, means]
          "yes": "The club should keep going, and may even pick up some new faces."
          lead: "The club looks likely to get through this thin patch, perhaps in a slightly different shape."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the regulars, the ones who have a key and know where the urn is kept. Clubs run on far fewer such people than anyone would believe."
          against: "Against you was {{ card.nom }}, the yearly fright over numbers and bills. But it {{ deed }}. Hardly a club exists that has not been about to fold at some point."
          close: "While the faithful few keep coming, the club has time to find more. Ask each member to bring one friend to a particular session, which works better than any poster."
      failed:
        - helps: [warmth, support]
          hinders: [strain, means]
          almost: "The club should survive, though it may have to run on a smaller scale."
          not-yet: "The club is not safe yet, and needs a few more people to take a share."
          "no": "The club may not keep going in its present form, but its people could carry on in another."
          lead: "The club's future depends on whether its work can be spread over more shoulders."
          for: "On your side is {{ card.nom }}, which {{ deed }}: affection. The club gives people a reason to leave the house and a place where they are expected, and you know what that is worth."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of too much resting on too few. Everyone is glad that the club exists, and assumes that whoever books the room and chases the subs will do so for ever."
          close: "People may do more for the club once they know that it could close. Tell members and old members plainly what it needs to see out the year, and ask who will take which piece."
  petition:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, others]
          "yes": "Your campaign has a good chance of being listened to by the people who decide."
          lead: "Your campaign should get somewhere once one person in office takes it up as their own."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking for something definite that affects real people, and those people have votes. Officials find that much harder to ignore than general grumbling."
          against: "Against you was {{ card.nom }}, the pace of public bodies. Their first reply thanks you for your comments and could have been sent to anybody. But it {{ deed }}, and your request looks like reaching the right desk."
          close: "A clear request with people behind it can outlast the official slowness. Find out which representative covers the matter, and invite them to come and see the problem for themselves."
      failed:
        - helps: [support, clarity]
          hinders: [means, delay]
          almost: "Your campaign may well win something, though probably less than you asked for at first."
          not-yet: "Your campaign is unlikely to get a real answer in this round of meetings."
          "no": "One petition or letter is unlikely to move the authorities without some following up."
          lead: "The authorities are likely to sympathise with your campaign well before they spend anything on it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have turned a complaint into a request on the record, and somebody now has to reply to it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a budget that has already been promised elsewhere. Nobody needs to disagree with you. They can simply note your concerns, and rely on your getting tired."
          close: "You may have the better case, but you will need to make it more than once. Ask in writing who decides and at which meeting, and arrange for a few supporters to be in the room."
  save-it:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [means, others]
          "yes": "Your campaign has a real chance of saving the place."
          lead: "The fight to save the place should go to the last minute, and turn on a workable offer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everybody who has a memory of the place. Closures are planned on the assumption that people will grumble and go home, and it upsets things badly when they do not."
          against: "Against you was {{ card.nom }}, the spreadsheet on which it is just a cost. But it {{ deed }}, and those who decide may be starting to want a way out."
          close: "Local feeling can save the place if it comes with a plan that somebody can say yes to. Find out who takes the decision and when, and get them a page showing how it could carry on."
      failed:
        - helps: [support, warmth]
          hinders: [means, delay]
          almost: "You may save the place, though perhaps in a smaller form or in other hands."
          not-yet: "The place is not safe yet, and the likeliest win for now is more time."
          "no": "Strength of feeling alone is unlikely to save the place, because the argument is about money."
          lead: "The future of the place depends on finding an answer to the sums."
          for: "On your side is {{ card.nom }}, which {{ deed }}. People really do love the place, and you have got them saying so while there is still something to save."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the budget. Those in charge can agree with every word about what it means to the community, thank you for your passion and still have the same hole to fill."
          close: "Your supporters will count for more once they can argue in figures. Ask for the numbers behind the decision, find a local accountant to read them, and ring a town that won the same fight."
out:
  steadiness:
    with: delay
    why: "The hours that you keep putting in are what will make this work."
    for: "You return to it whether or not you feel inspired, and the dull groundwork that others skip is what will make it hold."
    against: "The stretch with nothing to show is ending, and separate pieces are beginning to join up."
    close: "So the groundwork is about to repay you in progress that you can see. Choose the piece that is nearest to finished, and complete it before starting another."
  openness:
    with: ideal
    why: "What helps most is your willingness to let the plan change."
    for: "You are quick to adapt after a setback, and to notice when an accident is better than what you intended."
    against: "The first perfect picture of it is fading, which leaves you free to see the merits of what you are actually making."
    close: "Now that it need not match that picture, you can build on what is working. Name the part that has turned out better than expected, and give it your next free hour."
  support:
    with: strain
    why: "You have more people behind you than you tend to remember."
    for: "There are those who want it to work and have something to offer, from a skill to a sensible second opinion."
    against: "The feeling that it all rests on you is lifting, and the work is becoming enjoyable again."
    close: "So accept their help, and the load should stay light to the end. Send a short account of your progress to someone who has shown interest, with one specific request."
failed:
  ideal:
    with: clarity
    why: "The more you add to the plan, the further off the finish gets."
    for: "You are clear about what the project is for, and that gives you a test for every addition."
    against: "When you want it to be perfect, each new idea seems too good to leave out. You can end up with many things started and none finished."
    close: "So hold each bright idea up against the original purpose. Write it at the top of your plan, and shelve whatever does not serve it."
  delay:
    with: steadiness
    why: "The main danger is losing momentum in the long middle stretch."
    for: "You can keep working a little at a time after the novelty has worn off, and that is how things get finished."
    against: "A project is easily put aside for things that are due sooner. After each gap, half of your time goes on remembering where you were."
    close: "Working little and often will stop you losing your place. Set aside a regular time, and end each session by writing down the very next thing to do."
  silence:
    with: openness
    why: "An outside opinion is most useful well before the work feels ready for one."
    for: "You are open to suggestions, and willing to change course while that is still easy to do."
    against: "It is natural to say nothing about your project until it is presentable. A mistake can then get built in, when one remark would have caught it."
    close: "So ask for suggestions while the work is still rough. Show it to one person of the kind it is meant for, and ask what puzzles them."
  others:
    with: warmth
    why: "You depend on people who have less at stake in this than you do."
    for: "Your enthusiasm for it is catching, and you make those who help feel that their part was noticed."
    against: "Anyone whose help or approval you need has other priorities. Your request sits at the bottom of their list, and the whole thing waits with it."
    close: "People help sooner when they feel appreciated, and you are good at that. Tell the person you most depend on why their part matters, and agree a day for it."
  means:
    with: support
    why: "The plan may call for more time and money than you have."
    for: "You know people with skills, tools and experience, and one of them may have just what you lack."
    against: "Everything takes a little longer and costs a little more than the estimate. The shortfall shows up near the end, when there is least room to deal with it."
    close: "So find the shortfall early, while your friends have time to be useful. List what the project still needs, and who could help with each item."
  doubt:
    with: steadiness
    why: "Every project has a stage at which it is hard to tell whether it is any good."
    for: "You are capable of carrying on through a day when you do not believe in it, and work done on such days is just as sound."
    against: "Half-made things always look unpromising, so it is easy to lose confidence and change a plan before it has had time to work."
    close: "So keep working steadily, and save the doubts for a set day. Choose the next milestone, and put every misgiving on a list until you get there."
