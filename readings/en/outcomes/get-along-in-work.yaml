# Whether the asker will get on with a boss or colleague, and how to handle a difficult one. Who is senior is not known.
"yes": "You and {{ person.nom }} look set to work well together."
almost: "You can work well with {{ person.obj }}, once a few things are agreed."
not-yet: "Working with {{ person.obj }} will take some more getting used to."
"no": "As things stand, working with {{ person.obj }} is unlikely to become easy."
dated: "Work with {{ person.obj }} should run more smoothly {{ time }}."
early: "You may have a first good day with {{ person.obj }} {{ time }}."
undated: "The cards cannot say when working with {{ person.obj }} will get easier."
open:
  how:
    out: "Handling {{ person.obj }} should prove easier than it has looked."
    failed: "You may not change {{ person.obj }}, but you can make the working day easier."
  what-ahead:
    out: "The outlook for working with {{ person.obj }} is good."
    failed: "Working with {{ person.obj }} may take some adjusting to."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, silence]
      "yes": "You should get on better with {% if known %}{{ person.obj }}{% else %}the people at work{% endif %} than you fear."
      lead: "The best way to handle {% if known %}{{ person.obj }}{% else %}people at work{% endif %} is to be friendly, direct and specific about what you need."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the job you have to do together. People who would never be friends often come to respect each other over a piece of work done well."
      against: "Against you was {{ card.nom }}, the guessing that goes on when colleagues are too polite to say what they mean. It {{ deed }}, so the air should clear."
      close: "You do not have to be alike to work well together. Pick one thing that would make your day easier, and ask for it pleasantly and in private. When {{ person.nom }} does something helpful, say thank you."
  failed:
    - helps: [steadiness, support]
      hinders: [others, strain]
      almost: "You can probably work with {{ person.obj }}, though it may never be a warm relationship."
      not-yet: "It may take a while longer before working with {{ person.obj }} feels easy."
      "no": "Working with {{ person.obj }} is unlikely to get easier by itself."
      lead: "Stay polite with {{ person.obj }}, raise one thing at a time, and get support if you need it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can stay calm and do your job well, and other people at work will see that."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for other people's ways. Colleagues do not choose each other, and anything that grates at work gets to grate every day."
      close: "You cannot change {{ person.obj }}, but you can make your own days easier. Pick the one thing that bothers you most, and say calmly what you would prefer. If you are being treated unfairly, keep dated notes and take them to someone who can help."
details:
  bullying:
    signs: ["bully*, bullied, harass*, screams at, racist, sexist, touches me, threaten*"]
    warning: "This is not something that you should have to get along with."
    note: "Keep a dated record, and take it to a union, HR or an employment adviser. The fault is not in how you handle it."
  taken-seriously:
    signs: ["take~ me seriously, respect me, listen to me"]
    note: "People at work tend to take seriously whoever brings them an answer along with the problem."
    counsel: "Bring {{ they.obj }} one short written proposal, with what it would save or gain, and ask for a decision on it."
    avoid: [out.warmth, failed.haste, failed.strain]
  client:
    signs: ["new client, the client, my client"]
    note: "A client is easiest to work with when the limits are agreed before the first favour is asked."
    counsel: "Put in writing what the client will get, by when, and what would count as extra."
    avoid: [out.openness, failed.doubt]
  credit:
    signs: ["credit, steals my"]
    note: "Work is hard to claim once it has your name on it, so share your progress in writing as you go."
    counsel: "Next time your work is presented as someone else's, say pleasantly, there and then, which part you did."
    avoid: [out.openness, out.warmth, out.steadiness, failed.ideal, failed.others, failed.doubt]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          "yes": "You can get the credit for your work back, and without needing a scene."
          lead: "The way to handle a credit-taker is to let people see your work while it is still in progress."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the one who really knows the work. Anybody can present a thing, but the second question can only be answered by whoever did it."
          against: "Against you was {{ card.nom }}, the habit of hoping that good work will speak for itself. But it {{ deed }}. Work is mute, and gets attributed to whoever is standing nearest and talking."
          close: "Your work will be hard to claim once people have watched you doing it. Send a short, cheerful update to those who matter each week, saying “I” where it is true."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "You can get more of the credit you are due, though you may have to keep claiming it."
          not-yet: "The credit may go on landing elsewhere until there is a record of who did what."
          "no": "The credit is unlikely to find its way back to you if nothing changes."
          lead: "Whether the credit is taken on purpose or carelessly, your best answer is a calm written record."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your work is evidently good enough for somebody to want their name on it, and you are right to mind."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the awkwardness of objecting. Each instance is too slight to raise without sounding petty, so you let it pass, and in a year it has become somebody else's reputation."
          close: "You do not have to accuse anyone in order to be accurate. Keep dated drafts, put your ideas in writing before you say them aloud, and bring a list of what you have done to your next review."
  micromanager:
    signs: ["micromanag*, off my back, breathing down, hovers, checks everything"]
    note: "Someone who hovers is usually anxious, and a short update sent before it is asked for often buys you room."
    counsel: "Propose one fixed check-in, and ask to run a single task from start to finish without any others."
    avoid: [out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your boss{% endif %} should ease off the micromanaging, once your updates start arriving before the questions do."
          lead: "Handle the micromanaging by telling {% if known %}{{ person.obj }}{% else %}your boss{% endif %} where things stand before you are asked."
          for: "For you is {{ card.nom }}, which {{ deed }}: being reliable, and easy to follow. It is hard to keep checking on someone whose answer is always there already."
          against: "Against you was {{ card.nom }}, a manager's fear of being caught out. It feels like a judgement on your work, though it often has more to do with their own boss. It {{ deed }}, so the hovering should lessen."
          close: "Regular news is the best cure for that kind of nerves. Send {% if known %}{{ person.obj }}{% else %}your boss{% endif %} three lines each morning on what is done, what is next and what is stuck. After a fortnight, suggest making it weekly."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your boss{% endif %} may give you more room, but only one task at a time."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your boss{% endif %} is likely to go on micromanaging for a while yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your boss{% endif %} is unlikely to stop micromanaging just because you do good work."
          lead: "With a micromanager{% if known %} like {{ person.obj }}{% endif %}, agree on set times for checking, so that the hours between are yours."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how to do your job, even if being watched could make anyone forget how to type."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a manager who only feels safe after checking. Working harder seldom cures it, because when things go well the checking gets the credit. Meanwhile you do everything twice, once to do it and once to report it."
          close: "Your work needs a chance to go well unwatched. Ask {% if known %}{{ person.obj }}{% else %}your boss{% endif %} to leave a routine task with you until Friday, with a review at the end, and note how it goes."
  corrected:
    signs: ["correct*, in front of, interrupt*, talks over, undermin*"]
    note: "A private word, asking for any comments to be saved until afterwards, is a fair first step."
    counsel: "Agree with {{ they.obj }} before the next meeting who will speak on what, and how any corrections will be made."
    avoid: [out.warmth, failed.doubt, failed.others]
  over-friends:
    signs: ["over my own? friends|mates|colleagues, made a? supervisor|manager|lead"]
    "yes": "Your old workmates look likely to accept you in the new role."
    almost: "Your old workmates should come round, after testing you a little."
    not-yet: "The new role will take some getting used to, for them and for you."
    "no": "Some of the old ease may not survive the new role."
    note: "They will mostly be watching to see whether you are fair, and still yourself."
    counsel: "Have a word with each of your friends alone, admit that it is odd, and say what will and will not change."
    avoid: [out.openness, failed.others, failed.doubt, failed.ideal]
  fit-in:
    signs:
      - "fit in, nobody talks, lunch in|alone, youngest, left out, new team"
      - "will they accept me, accepted by the team|crew, one of the team|crew|gang, part of the team, outsider, odd one out, cliquey, clique~, make friends at work, new girl|guy at work, only woman|man on|in, eat lunch by myself, warm to me & team|colleagues|coworkers|crew"
    "yes": "You look set to find your place in this team."
    almost: "You should find your place there, one person at a time."
    not-yet: "Feeling part of this team will take a while longer."
    "no": "This team may stay colleagues more than friends, and that is no fault in you."
    note: "A settled group is more often absent-minded than unfriendly, and one ally changes the whole room."
    counsel: "Pick the friendliest face in the team, and take one break this week at the same time as they do."
    avoid: [out.openness, failed.haste, failed.ideal, failed.others, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, silence]
          "yes": "You look set to fit in with this team, one colleague at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being there every day. Work friendships are mostly made of repetition, and of complaining about the same equipment."
          against: "Against you was {{ card.nom }}, the group that formed before you came. But it {{ deed }}. Settled teams are more often absent-minded than unfriendly, and may even think that you prefer to be left alone."
          close: "You need only one friendly colleague for the whole place to feel different. Pick the most approachable, ask something about the job, and take your next break at the same time."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "You should fit in with the team in the end, starting with just one or two of them."
          not-yet: "It may take a few more months before you feel like one of the team."
          "no": "This team may stay colleagues more than friends, and that is no fault in you."
          for: "{{ card.nom }}, which {{ deed }}, is your persistence. It takes something to walk in each morning when you do not yet feel that you belong."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for their old habits: the same seats, the same subjects, the joke from three years ago. People that comfortable forget that anyone has to be let in."
          close: "You do not have to win over the whole team to have a decent day at work. Say good morning to one person by name, keep it up for a fortnight, and save some evenings for friends who already know you."
  questions:
    signs: ["sighs, ask a question, stupid questions, impatient"]
    note: "Questions go down better in a batch, with a word on what you have already tried."
    counsel: "Ask when in the day questions would be least trouble, and save yours for then."
  partner:
    signs: ["business partner, cofounder, co founder"]
    note: "Partners quarrel less once each has some ground on which their word is final."
    counsel: "List the decisions that the business needs, and agree on which of you has the last word on each."
    avoid: [failed.others, failed.doubt]
  moody:
    signs: ["moody, grumpy, changes his|her mind, unpredictable, temper"]
    note: "A mood that changes from day to day was not caused by you, and is not yours to fix."
    counsel: "On the bad days, keep to short, practical exchanges, and confirm any decision in writing."
  know-all:
    signs: ["know it all, know all, arrogant, mansplain*"]
    note: "People who must be right are often soothed by being consulted first."
    counsel: "Ask for {{ they.its }} view before you give yours, and then say yours all the same."
  countdown:
    signs: ["more months|weeks, until i leave, notice period"]
    note: "With an end in sight, you need only a workable routine, and can do without a good relationship."
    counsel: "Mark your last day on a calendar, and until then take up only the disagreements that will still matter after it."
    avoid: [out.openness]
  old-boss:
    signs: ["old|former|ex boss|manager|colleague"]
    note: "You no longer answer to each other, which usually makes people far pleasanter."
    counsel: "Greet {{ they.obj }} as you would someone new, and let the old roles stay in the old job."
  mentor:
    signs: ["mentor, placement, apprentice*, intern*"]
    note: "Those who train people warm quickest to someone who writes things down and asks only once."
    counsel: "In your first week together, ask how your mentor likes to be asked things, and what a good start would look like."
    avoid: [failed.haste, failed.ideal, failed.strain]
  new-boss:
    signs: ["new boss|manager|supervisor|head|director"]
    note: "A new boss is on trial too, and will remember who was helpful in the first weeks."
    counsel: "Ask your new boss for a quarter of an hour, and find out what they most want to get done first."
    avoid: [failed.haste, failed.strain]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "You and {% if known %}{{ person.nom }}{% else %}your new boss{% endif %} look likely to get on well, once the first polite weeks are over."
          lead: "The way to start well with {% if known %}{{ person.obj }}{% else %}your new boss{% endif %} is to be helpful early and ask how they like things done."
          for: "For you is {{ card.nom }}, which {{ deed }}: a clean slate. A new boss has a lot of names to learn and cannot admit to feeling lost, so the first person to be straightforwardly helpful gets remembered."
          against: "{{ card.nom }} is the wariness on both sides, when every remark gets studied for what it might mean. It {{ deed }}, so the sizing up should not last long."
          close: "A little goodwill now will go a long way, since your boss wants this to work as much as you do. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} for a quarter of an hour, and find out what would make the first month easier."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, haste]
          almost: "You should get on with {% if known %}{{ person.obj }}{% else %}your new boss{% endif %}, after some adjusting to a different way of doing things."
          not-yet: "It will take a while to know how you and {% if known %}{{ person.nom }}{% else %}your new boss{% endif %} get on, so go easy on first impressions."
          "no": "Do not expect to click with {% if known %}{{ person.obj }}{% else %}your new boss{% endif %} straight away; aim for a good working footing."
          lead: "Getting on with {% if known %}{{ person.obj }}{% else %}your new boss{% endif %} depends on learning what they expect, which may differ from before."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your job, and you care enough about a good start to be thinking about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way things used to be done. New bosses like to change something early, to show that they have arrived. Even a helpful “we tried that” can sound to them like a vote against."
          close: "Your experience will be more welcome once your new boss feels listened to. Ask what matters most to {% if known %}{{ person.obj }}{% else %}them{% endif %} and how often they want to hear from you. Give it a month before you make up your mind."
  newcomer:
    signs: ["new girl|guy|colleague|coworker|starter|hire|person"]
    note: "Nobody is quite themselves in a new job, so first impressions may need revising."
    counsel: "Show the newcomer one useful thing that nobody told you, and keep your opinion open for a month."
    avoid: [failed.strain, failed.others, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The new starter looks likely to work out well, and to be someone you get on with."
          lead: "The new starter should prove easier to work with once the first-week manner has worn off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your advantage in having been there first. You know where everything is, and a newcomer never forgets who was decent to them when they did not."
          against: "Against you was {{ card.nom }}, the wariness that any new face brings to a settled team. But it {{ deed }}. People in a new job are too quiet or too keen, and neither lasts."
          close: "A little welcome now should get you a good colleague for a long time. Tell the new starter one useful thing that nobody told you, and ask them along at the next break."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          almost: "You should get on with the new starter, after some getting used to each other's ways."
          not-yet: "It is too soon to tell how the new starter will turn out."
          "no": "You may not click with the new starter straight away, but you can still work well together."
          lead: "The new starter may do things differently at first, and early impressions could need revising."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know how the place runs, and can afford to be patient with someone who is still finding the kettle."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of judging early. Every team has a dozen rules that nobody has written down, and a newcomer finds them by breaking them, which is easily taken for attitude."
          close: "You will see what the new starter is really like sooner if they are not left guessing. Say clearly how you like work to be shared and handed over, and give it a month before you make up your mind."
  close-quarters:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          "yes": "You should get along with {% if known %}{{ person.obj }}{% else %}your workmate{% endif %} at close quarters, habits and all."
          lead: "Working so close to {% if known %}{{ person.obj }}{% else %}your workmate{% endif %} should get easier with a bit of humour and a ground rule or two."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the ease that grows from sharing the same dull hours. You need not be alike, only able to grumble about the same things."
          against: "{{ card.nom }} stands for the little habits, which are enormous from three feet away. Most people have no idea that they are doing them. It {{ deed }}, so these should be easy to mention or to stop noticing."
          close: "A friendly trade will get you further than silent endurance. Make {% if known %}{{ person.obj }}{% else %}your workmate{% endif %} a drink, ask whether anything you do is annoying, and when the question comes back, name just one thing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, silence]
          almost: "You can get along with {% if known %}{{ person.obj }}{% else %}your workmate{% endif %}, once you have agreed how to share the space."
          not-yet: "It will take a while to get used to working so close to {% if known %}{{ person.obj }}{% else %}your workmate{% endif %}."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your workmate{% endif %} may get on your nerves at such close quarters unless something is said."
          lead: "The way to cope with {% if known %}{{ person.obj }}{% else %}your workmate{% endif %} is to mention one habit early and find a break from the rest."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to keep things pleasant, and you only have to be colleagues."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hours together with no escape. Each irritation is too petty to raise, so you save them up, and soon you are listening for the next one. Sighing, sadly, is never understood."
          close: "Speak while you can still do it with a smile. Pick the one thing that would most improve your day, ask {% if known %}{{ person.obj }}{% else %}your workmate{% endif %} for it as a favour, and take your breaks somewhere else."
  clashing:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, past]
          "yes": "The friction with {% if known %}{{ person.obj }}{% else %}your colleague{% endif %} should ease, and you may end up working well together."
          lead: "Things with {% if known %}{{ person.obj }}{% else %}your colleague{% endif %} should improve once it is clear who decides what."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you both care about the work being done properly. People who do not care very seldom bother to clash."
          against: "Against you was {{ card.nom }}, two different ideas of “properly”. After enough collisions, even “Morning” can seem to have a tone. It {{ deed }}, so you should each be bracing less."
          close: "You want much the same result, and can get it without becoming friends. On a quiet day, ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what one change would make working together easier, and have a modest request of your own."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, past]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your colleague{% endif %} should reach a working truce, without ever quite seeing eye to eye."
          not-yet: "The tension with {% if known %}{{ person.obj }}{% else %}your colleague{% endif %} is likely to last a while longer."
          "no": "The clashes with {% if known %}{{ person.obj }}{% else %}your colleague{% endif %} are unlikely to stop while you both work the same way."
          lead: "You and {% if known %}{{ person.nom }}{% else %}your colleague{% endif %} may keep having one disagreement in different forms until it is named."
          for: "{{ card.nom }}, which {{ deed }}, is your professionalism. You would rather get on than win, and a job only asks for civility."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the backlog. Each new disagreement arrives with all the old ones attached, which is how a minor question can spoil a whole evening at home."
          close: "Aim for fewer occasions to clash, and let liking look after itself. Notice what the last three rows had in common. Suggest a simple rule for that one thing, and put what you agree in a friendly email."
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} is coming to trust you, and that makes everything else easier."
    for: "You are reliable. Things that are left with you get done, and each one gives {{ they.obj }} less reason to hover or to bristle."
    against: "Any sizing up is nearly over. You should both spend less time wondering what the other meant, and more on the job."
    close: "So show once more that you can be relied on, and the last doubts should go. Promise {{ they.obj }} something small for a definite day, and have it ready a little early."
  openness:
    with: ideal
    why: "The ways in which you differ from {{ person.obj }} could make you a useful pair."
    for: "You are willing to learn from someone whose style is not yours, and that is disarming in a workplace."
    against: "The feeling that there is only one right way to do the job is loosening, on {{ they.its }} side as well as yours."
    close: "So this is a good time to learn from each other. Ask {{ they.its }} advice on something that {{ they.nom }} would honestly do better, and try it once."
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} is likely to respond well to a little kindness."
    for: "You are good-natured, and you say please and thank you even when everybody is busy. It does not go unnoticed."
    against: "The pressure of work looks to be easing, and people are less abrupt without it."
    close: "So be as good-natured as usual, now that {{ they.nom }} will have time to notice. Thank {{ they.obj }} for one particular thing that made your own work easier."
failed:
  silence:
    with: clarity
    why: "Any friction with {{ person.obj }} is likely to come from expectations that were never spelt out."
    for: "You think clearly about a job, and can say in a line who is doing what and by when."
    against: "Each of you assumes that the obvious needs no saying, and you find different things obvious. That shows only when the work is due."
    close: "So use your clear head to spell things out, even when they seem obvious. After your next conversation, send {{ they.obj }} a short, friendly note of what was agreed."
  haste:
    with: steadiness
    why: "The main risk is answering {{ person.obj }} while you are still annoyed."
    for: "You are steady and professional, and people at work notice who stays level when there is reason not to."
    against: "A curt remark invites a curt reply within the minute, and it is often the reply that gets remembered."
    close: "So protect your reputation for calm, and take your time. When something from {{ they.obj }} stings, finish another task first, and then answer only the practical part."
  strain:
    with: support
    why: "Dealing with {{ person.obj }} may take more out of you than the job itself."
    for: "You have people to turn to, at work or outside it, who can tell you what is normal and what is not."
    against: "The worry can follow you home and keep you awake. Then you start the next day already tired of {{ they.obj }}, before a word has been said."
    close: "So talk it over with one of those people, instead of lying awake with it. Bring an actual example, and ask what they would do."
  ideal:
    with: openness
    why: "The two of you may have different ideas of how the job ought to be done."
    for: "You are flexible, and can try another method without feeling that you have lost an argument."
    against: "When each has an ideal way of doing things, every difference looks like a matter of principle. If all are argued, nobody listens when one really matters."
    close: "Be flexible about the small differences, and you will be heard on the large one. List what you disagree about, and circle only what affects the result."
  others:
    with: clarity
    why: "{{ person.its | capitalize }} manner at work may be shaped by pressures that have little to do with you."
    for: "You are a clear-sighted observer, and can work out what somebody needs from watching what makes them anxious."
    against: "{{ they.nom | capitalize }} will have people to satisfy too, and their demands get passed along to you without explanation. Taken personally, they feel like a campaign."
    close: "So look clearly at what is being asked of {{ they.obj }}, and you will take it less personally. Ask which task matters most this week, and why."
  doubt:
    with: steadiness
    why: "The hard part may be not knowing where you stand with {{ person.obj }}."
    for: "You are consistent. Your work and your manners are much the same from day to day, whatever reception they get."
    against: "Guessing at {{ they.its }} mood before every question is tiring. It is easy to put off asking for things that you need, and then the work suffers."
    close: "So keep to your own steady routine, and stop trying to guess the mood. Pick a regular moment to bring {{ they.obj }} your questions, and stick to it."
