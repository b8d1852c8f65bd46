# Whether the asker's job is safe from dismissal or redundancy. Yes means safe. The fear is never confirmed.
"yes": "Your job looks safe."
almost: "Your job looks likely to hold, though things may feel unsettled for a while."
not-yet: "The question of your job is not settled yet, either way."
"no": "The cards cannot promise that your job is safe, but they do not show you losing it."
dated: "You may know where you stand with your job {{ time }}."
early: "A first sign of where your job stands may come {{ time }}."
undated: "The cards cannot say when your job will feel secure."
whole:
  out:
    - helps: [steadiness]
      hinders: [doubt, silence]
      "yes": "You look set to keep your job, and this scare should blow over."
      lead: "This looks like an uneasy spell at work, with your job still there at the end of it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are more useful than you feel. Somebody who knows the work and gets it done is a great nuisance to replace."
      against: "Against you was {{ card.nom }}, the dread that makes every closed door look like a meeting about you. It {{ deed }}, so work should soon feel ordinary again."
      close: "Your record says more about your job than the mood at work does. Spend ten minutes listing what you have got done lately, and read it when the worry starts. It will come in handy at your next review, too."
  failed:
    - helps: [clarity, support]
      hinders: [silence, others]
      almost: "Your job is probably safer than it feels, though nobody may think to tell you so."
      not-yet: "It may be a while before you know that your job is safe, and silence is not bad news."
      "no": "The cards cannot guarantee your job, but they do not show you losing it either."
      lead: "You are short of facts about your job, and the truth may well be duller than you fear."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a cool head. You can tell what has actually been said from what you have only guessed."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little you have been told. Decisions about jobs are made out of earshot, and with a living at stake, the mind goes straight to the worst."
      close: "A few facts will do more than any amount of worrying about your job. Ask your manager calmly how things stand, and read what your contract says. If anything formal comes, get advice before you sign or reply."
    - helps: [steadiness, openness]
      hinders: [others, means]
      almost: "You look likely to keep your job, though some things about it may change."
      not-yet: "Your job may feel uncertain for a while yet, but it is too early to assume the worst."
      "no": "Your job may not stay just as it is, so a little preparation would ease your mind."
      lead: "What happens to your job is partly out of your hands, but you have more options than you think."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your experience. What you know how to do belongs to you, and no employer can ask for it back."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a decision that is somebody else's to make. That can leave a capable person feeling powerless, even when nothing comes of it."
      close: "You will worry less about this job once you have seen how much you could offer another. Bring your CV up to date and think of two people who would speak well of you. You may never need either, but you should sleep better."
details:
  turn-round:
    signs: ["pip|plan|warning & turn it|this|things round|around, survive|pass my|this|the|a pip"]
    "yes": "You look able to turn this round."
    almost: "You can probably turn this round, though it will take steady work."
    not-yet: "It is too early to say whether you have turned this round."
    "no": "The cards cannot promise that you will turn this round, but it is not decided yet."
    note: "A formal plan has to say what is wanted, so get each target in writing."
    counsel: "Each week, email your manager a few lines on the targets met, and ask whether anything is missing."
    avoid: [failed.doubt, failed.means, failed.silence, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "You look able to turn this round and come off the performance plan."
          lead: "Getting through the plan should come down to meeting each target where it can be seen."
          for: "For you is {{ card.nom }}, which {{ deed }}. However unpleasant, a plan has to say what is wanted. You now have a list, where before you may have had only an atmosphere."
          against: "Against you was {{ card.nom }}, the knock to your confidence. Being monitored can make you read a two-line email five times and fumble what you have always done well. But it {{ deed }}, and you should get your nerve back."
          close: "You can meet definite targets even while feeling shaken. Get each one in writing with its measure, and send your manager a short note every Friday of what you have done against it."
      failed:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          almost: "You may well pass the performance plan, provided that the targets are clear and stay put."
          not-yet: "It is too early in the performance plan to tell, and nothing is decided yet."
          "no": "Do not count on effort alone to beat the performance plan, though it is not lost."
          lead: "The plan will turn partly on your work and partly on how fairly it is judged."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to work at this, and a few weeks under review do not cancel everything that you know how to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody else holding the marking pen. A target such as “be more proactive” can be met or missed according to mood."
          close: "Give the plan your best, but do not let it be your only plan. Ask what passing would look like in numbers, keep your own record, and talk to a union or adviser. Refresh your CV too, for your own peace."
  colleague:
    signs: ["after my job, want~ my job, keeps reporting|telling on? me, get me fired|sacked, trying to get me fired|sacked"]
    "yes": "The cards do not see a colleague costing you your job."
    almost: "Your job looks likely to hold, though this colleague may stay tiresome."
    not-yet: "Things with this colleague are not settled yet, but nothing is decided against you."
    "no": "The cards do not see this costing you your job, but the colleague needs careful handling."
    note: "Whatever a colleague may say about you, the decision belongs to someone else."
    counsel: "Stay civil with this colleague, keep a dated note of anything that happens, and let your manager hear about your work from you."
    avoid: [failed.means, failed.past, failed.doubt, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "Your job looks safe, and {% if known %}{{ person.nom }}{% else %}that colleague{% endif %} is not likely to cost you it."
          lead: "Whatever {% if known %}{{ person.nom }}{% else %}that colleague{% endif %} may be after, the people who decide are likely to go by your work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a record of your own. Managers have met office rivalry before, and replacing somebody who does the job is a great deal of bother."
          against: "Against you was {{ card.nom }}, the feeling of someone at your shoulder, which makes you check everything three times and then slip from nerves. But it {{ deed }}, and you should get your ease back."
          close: "Your work is a better defence than any counter-attack. Stay polite to {% if known %}{{ person.obj }}{% else %}your colleague{% endif %}, and send your manager a short weekly note of what you have done, so that the news of you comes from you."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "You should keep your job, but things with {% if known %}{{ person.obj }}{% else %}that colleague{% endif %} need some careful handling."
          not-yet: "The worry about {% if known %}{{ person.obj }}{% else %}that colleague{% endif %} may drag on, though nothing says that your job is going."
          "no": "The cards do not see {% if known %}{{ person.obj }}{% else %}that colleague{% endif %} getting you sacked, but do not just ignore the situation."
          lead: "The real risk with {% if known %}{{ person.obj }}{% else %}that colleague{% endif %} is that your manager hears more from that side than from yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. A colleague does not get to decide whether you stay, and those who do have to give reasons."
          against: "Against you is {{ card.nom }}, which {{ deed }}: keeping your head down. It feels dignified, but it leaves you guessing at what is thought of you, and leaves others to supply the picture."
          close: "You will be safer for knowing where you stand. Ask your manager how you are doing, without running anybody down, and keep dated notes of your work. If anything turns formal, take advice before you reply."
  pip:
    signs:
      - "pip, performance plan|improvement|review, improvement plan, written|final warning, disciplinary"
      - "first|second|third|last|formal|verbal warning, written up, write up, action plan, capability, on a warning, final notice"
    note: "A formal process has to say what is wanted, so get each target in writing and keep a record of meeting it."
    counsel: "Each week of the process, email your manager a few lines on the targets met, and ask whether anything is missing."
    avoid: [failed.doubt, failed.means, failed.silence, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "You have a real chance of coming through this warning with your job."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having it in writing. Unpleasant as that is, a formal process has to say what is wanted, and a stated target can be met."
          against: "Against you was {{ card.nom }}, the feeling of being watched, which could make anyone fumble. But it {{ deed }}. A few uneventful weeks do a great deal to change what a manager expects to see."
          close: "You can keep this job by being steady, and you do not have to be brilliant. Get each target made specific, and keep a dated note every time you meet one."
      failed:
        - helps: [clarity, support]
          hinders: [others, strain]
          almost: "You can probably come back from this warning, though you will be watched closely for a while."
          not-yet: "It is too soon to know whether this formal warning will blow over."
          "no": "The cards cannot promise that your job is safe after this warning, so prepare for either result."
          for: "{{ card.nom }}, which {{ deed }}, says that you are taking it seriously. You also have rights in a process like this, and time to use them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a manager's opinion, which can be slower to change than your work. Some of these processes are meant to help, and from inside it is hard to tell which."
          close: "Do what is asked, and give yourself another option at the same time. Keep a record of your progress, show the paperwork to a union or an adviser, and bring your CV up to date."
  at-risk:
    signs: ["at risk, consultation, reapply*, re apply"]
    note: "A formal notice usually goes to more people than will leave, and it gives you the right to ask questions."
    counsel: "Ask in writing how people will be chosen, and prepare one example from your own work for each point."
    avoid: [failed.doubt, failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "You look likely to come through this process with your job."
          lead: "Expect some anxious weeks of meetings and forms, and a good chance of a place at the end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is how well you know the work, which will still need doing afterwards. These notices often go to many more people than end up leaving."
          against: "Against you was {{ card.nom }}, the cold official language that turns you into a post. It is galling to have to prove yourself at a job that you do every day. It {{ deed }}, so the threat looks to be receding."
          close: "Your record should count in your favour, provided that it is spelt out. Get the selection criteria and write an example against each, as if for a stranger. People can only score what you tell them."
      failed:
        - helps: [support, clarity]
          hinders: [means, delay]
          almost: "You may well be kept on, though perhaps in a changed role."
          not-yet: "Your job looks undecided, and the process has some way to run."
          "no": "Do not take your job for granted in this process, though being at risk is not a decision."
          lead: "The outcome is likely to turn on budgets and criteria, more than on what anyone thinks of you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. A formal process gives you the right to ask questions, and some time in which to prepare for either answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a sum being done somewhere above you. Good people can be caught by it, and it is no verdict on their work. The waiting is often the most wearing part."
          close: "Use these weeks to make your case and to ready a second plan. Ask in writing about the criteria, other roles and any payment due. Bring your CV up to date, and get a union's or adviser's view before signing anything."
  meeting:
    signs:
      - "meeting, quick chat, time to chat, no agenda, calendar, wants a word, wants to see|talk, catchup, catch up, no title"
      - "quick sync|call|word, email from hr, hr emailed|wants|invited|called, one to one, one on one, 1 on 1, called into the office, need to talk|chat, zoom invite, invite from hr, asked to see me"
    note: "An unexplained meeting makes everybody think the worst, and it is perfectly normal to ask what it is about."
    counsel: "Before the meeting, send one line asking whether there is anything that you should prepare, and take a notebook."
    avoid: [failed.means, failed.strain, out.openness]
    failed:
      doubt:
        with: clarity
        why: "All that you know so far is that there is to be a meeting."
        for: "You can tell a fact from a guess, and the facts here would fit a new project or a question about holidays."
        against: "Doubt writes its own agenda when none is given. By the day itself you could have been sacked a dozen times in your head."
        close: "So keep to what you know until you are in the room. List three dull things that it might be about, and prepare for those."
      silence:
        with: warmth
        why: "The missing agenda is doing most of the frightening."
        for: "You can ask about it in a friendly line that sounds organised rather than anxious."
        against: "Silence is the trouble. Whoever booked the meeting may have no idea how it looks, and will not explain unless asked."
        close: "So spare yourself the wait if you can. Write, “Happy to talk. Is there anything I should prepare?” and see what comes back."
      haste:
        with: steadiness
        why: "Whatever the meeting is about, you need not answer it on the spot."
        for: "You can listen to the end and take notes, which serves equally well for good news and bad."
        against: "Haste is the risk. After days of dread, it is easy to start defending yourself, or agreeing to things, before you have heard why you are there."
        close: "So go in calmly and let them speak first. If anything serious comes up, ask for it in writing and take time before you sign."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          "yes": "Your job looks safe, and the meeting is probably about something much duller."
          for: "{{ card.nom }}, which {{ deed }}, stands for the work you do every day. It is no less useful than it was before you started worrying about the diary."
          against: "Against you was {{ card.nom }}, the lack of any explanation. It {{ deed }}, so the mystery should soon be over. People who arrange meetings forget that “quick chat” is the most frightening phrase in working life."
          close: "Your record says more about your job than an unexplained meeting does. Send one easy line asking what it is about and whether you should prepare anything. Nobody will think that odd."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, others]
          almost: "Your job is probably safe, though the meeting may bring some change."
          not-yet: "It is too soon to read anything about your job into this meeting."
          "no": "The cards cannot promise that the meeting is nothing, but they do not show you losing your job."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have work that you can point to, and the right to ask questions before you agree to anything."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else knows the agenda and you do not. By now you may have held this meeting several times in your head, each worse than the last."
          close: "You cannot guess what the meeting is for, but you can be ready for it. Ask for the subject, and jot down what you have done well lately. If it does prove serious, take notes and sign nothing that day."
  ai:
    signs:
      - "ai, chatgpt, automat*, robot~, artificial intelligence"
      - "chatbot~, llm~, machines take|replace, replaced by a? machine~|software|computer~, self checkout~, self driving, driverless, copilot"
    note: "Software takes over tasks much faster than whole jobs, and somebody still has to know when it is wrong."
    counsel: "Try the AI on one of your own tasks this week, and note what it gets wrong, since that is your value."
    avoid: [failed.past, failed.doubt, failed.strain, out.steadiness]
    failed:
      doubt:
        with: clarity
        why: "Nobody yet knows how much of your work AI will be able to do, including those who sell it."
        for: "You know what the job really involves, with all the exceptions and awkward people that no description of it mentions."
        against: "Uncertainty is the hard part. Every headline gives a different forecast, and none of them is about your desk."
        close: "So make a forecast of your own. List a week's tasks, mark those that need judgement or trust, and ask for more of them."
      delay:
        with: openness
        why: "Your job is more likely to change shape than to vanish overnight."
        for: "You have learnt new tools before, and you know the work well enough to see where this one goes wrong."
        against: "Putting it off is the risk. It is natural to avoid a thing that feels like a rival, and meanwhile somebody else becomes the person who understands it."
        close: "So get to know it early. Give the AI one of your dullest tasks this week, and note what you had to correct."
      others:
        with: support
        why: "It is employers who decide what AI is used for, and they can be asked."
        for: "Your colleagues are probably wondering the same thing, and a question from several people is harder to wave away."
        against: "Other people are making these choices, often at some distance from the work. They may not know how much of it depends on you."
        close: "So ask as a team. Find out what the software is meant to take over, and what training there will be for the work that remains."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Your job looks likely to survive AI, though some of the tasks will change."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for judgement: knowing which answer is wrong, who needs a phone call and what was really meant. Little of that appears in a job description."
          against: "Against you was {{ card.nom }}, all the loud talk about what AI will replace. It {{ deed }}, so expect the alarm to die down. Software is always at its best in the demonstration."
          close: "Your employer will still need somebody who knows when the work is right. Try an approved AI tool on one dull task, note what you had to correct, and mention both to your manager."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, doubt]
          almost: "You are likely to keep your job, but AI may change a good deal of what you do."
          not-yet: "It is too soon to know what AI will mean for your job, and your employer may not know either."
          "no": "Your job may not stay as it is with AI coming in, though that need not mean losing it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You understand the work and have seen the change coming, so you have time to prepare."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: decisions taken over your head. The people who buy the software often have only a rough idea of what you do all day."
          close: "You cannot control what is automated, but you can make sure people know what else you do. List the parts of your week that need trust or judgement, and ask your manager for training that builds on one of them."
  rota:
    signs: ["rota, roster, schedule, my hours|shifts, no shifts"]
    note: "Shifts go astray through muddle as well as by design, and a plain question to whoever plans them will show which."
    counsel: "Ask whoever draws up the rota when your next shifts are, and keep a copy of the answer."
    avoid: [failed.strain, failed.past, out.openness]
  mistake:
    signs:
      - "mistake, messed|screwed|fucked|cocked up, what i did, reversed, crashed, was|being late, error, for that email"
      - "row with my boss|manager|supervisor, swore at, shouted at, snapped at, reply all, lost the ... account|client, missed the|a deadline, till was short, blunder, slip up, i broke the, i deleted, sent ... wrong, overslept, fell asleep, no show"
    note: "Employers tend to remember how a mistake was handled for longer than the mistake, and owning it early helps."
    counsel: "Go to your manager before you are sent for, and say what happened and what you have changed to prevent a repeat."
    avoid: [failed.means, failed.doubt, failed.others, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, past]
          "yes": "You are unlikely to be sacked over this, though there may be an uncomfortable chat."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the days you have done the job properly. Managers weigh those, and they also know what a nuisance it is to hire somebody new."
          against: "Against you was {{ card.nom }}, the slip itself, which you have probably replayed many times. But it {{ deed }}, and work is likely to move on to its next problem before you do."
          close: "What you do next should count for more than what went wrong. Go to your manager before you are sent for, apologise once, and say what you have changed so that it does not happen again."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, others]
          almost: "You will probably keep your job, but you may get a warning."
          not-yet: "Your job may not feel safe again until you have had a few weeks without a slip."
          "no": "Your boss may take this seriously, though that does not have to mean the sack."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know it matters and are not shrugging it off, and a manager looks for that first."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the worry it leaves in your boss's mind. What has happened is done, and what they will be wondering is whether it will happen again."
          close: "Your best defence is to show that you have dealt with the cause. Make one practical change today, and be ready to describe it. If you are called to a formal meeting, ask whether you can bring someone."
  pushed:
    signs:
      - "managed out, push* me out, pushed out, file on me, being replaced, my exact? title, my own? replacement, sidelined, job out to advert, advertis* my job|role"
      - "lining up ... for my job, after my job, frozen out, freezing me out, edged|edging|squeezed|forced out, force me out, quiet firing|fired, left out of meetings, advertis* my job|role, trying to get rid, wants me gone|out, taking my projects|work|responsibilities"
    note: "If you feel edged out, keep a dated note of what happens, which will either reassure you or be useful."
    counsel: "Ask your manager what your role is meant to look like in six months, and confirm the answer by email."
    avoid: [failed.means, failed.past, failed.doubt]
    failed:
      silence:
        with: clarity
        why: "If your role is changing, you are entitled to be told how."
        for: "You can point to what has actually changed, which is harder to brush aside than a feeling."
        against: "Silence is what makes this so wearing. While nobody says anything, you can neither put a problem right nor stop worrying about one."
        close: "So put a plain question to your manager. Ask what you will be responsible for in six months, and confirm the answer by email."
      others:
        with: support
        why: "You cannot see what is being planned, but you can be well advised."
        for: "There are people who have seen this from both sides, such as a union representative or a former colleague."
        against: "Other people control who is given what. When the work or the attention goes elsewhere, it is easy to take their choices as a measure of your worth."
        close: "So get a view from outside. Tell one such person what has changed, and ask what they would do next in your place."
      haste:
        with: steadiness
        why: "Whether or not anyone wants you out, the timing of any move should be yours."
        for: "You can go on doing sound work while you find out more, and that keeps every choice open."
        against: "A hasty resignation is the danger. Feeling unwanted makes it tempting, and it could cost you rights as well as wages."
        close: "So hold steady, and prepare quietly. Bring your CV up to date, and take advice before you hand anything in or sign anything."
    "yes": "The cards do not see you being pushed out."
    almost: "Your place looks likely to hold, though you are right to ask questions."
    not-yet: "It is too soon to tell whether you are being edged out."
    "no": "The cards cannot rule out a change to your job, so it is worth being prepared."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "You do not seem to be getting pushed out, however it looks from your desk."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know about the job, much of which is written down nowhere. That is harder to replace than you fear."
          against: "Against you was {{ card.nom }}, the way changes get made without anyone saying where you fit. It {{ deed }}, so the picture should clear. Managers are clumsy far more often than they are cunning."
          close: "Your place is probably firmer than anyone has thought to tell you. Ask your manager what they want from your role over the next six months, and confirm the answer in a friendly email."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          almost: "You will probably keep your job, though the role may shift around you."
          not-yet: "It is too soon to tell whether you are being pushed out or just badly informed."
          "no": "The cards cannot rule out a change to your job, so it makes sense to be prepared."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that something is different, and noticing early gives you time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: decisions made in rooms that you are not in. When nobody explains, an innocent reshuffle and a slow goodbye feel exactly alike."
          close: "You cannot know whether anyone wants you out, but you can protect your position. Keep a dated note of what changes, and bring your CV up to date. Do not resign on a suspicion, or before getting advice."
  takeover:
    signs: ["bought by|out, takeover, taken over, merger, acqui*, new owner~|management"]
    note: "New owners need the people who know how the place really works, and take a while to learn who those are."
    counsel: "Write half a page on what you do and what depends on it, ready for when the new owners ask."
    avoid: [failed.past, failed.doubt]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "Your job looks likely to survive the takeover."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing how the place really works. The buyers have paid a great deal for a business, and have no idea where anything is."
          against: "Against you was {{ card.nom }}, the rumours that fill the gap before an announcement. But it {{ deed }}, so the changes may be milder than the talk. Often it is chiefly a new logo and a worse expenses system."
          close: "The new owners will need people who can explain things, so be one of them. Write a short account of what you do and who depends on it, ready for the first time you are asked."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You will probably still have a job after the takeover, though it may not be quite the same one."
          not-yet: "It is too soon to know what the takeover means for your job, and the buyers may not know either."
          "no": "The cards cannot promise that your job will be untouched by the takeover, so it is wise to prepare."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your experience belongs to you, whoever's name is over the door."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: strangers with a chart. For a while they will know you only as a job title, and “business as usual” is what gets said either way."
          close: "You can make your value known to the new owners and keep your options open as well. Save a copy of your contract, find out what rights you have in a takeover, and bring your CV up to date."
  closing:
    signs: ["closing, shutting, going under|bust, lost its|our|a ... contract|client, startup|company|firm & still exist, out of runway"]
    note: "When a business is in difficulty, it is fair to ask early what the plans are and what you would be owed."
    counsel: "Check what notice and pay your contract promises, and ask what the firm has in mind for people in your role."
    avoid: [failed.past, failed.doubt, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "You look like staying in work, whatever happens to the business around you."
          lead: "The business may change shape, but there looks to be a place for what you can do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your experience and the people who have seen you work. Those belong to you, and do not shut when a building does."
          against: "Against you was {{ card.nom }}, the rumours. When managers say nothing, every closed door and cancelled order becomes a bulletin. But it {{ deed }}, and you should soon have facts to go on."
          close: "Your own standing looks sounder than the talk about the business. Ask your manager what is planned and what it would mean for you, and keep copies of your contract and payslips at home."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, silence]
          almost: "Your job may well survive, though perhaps in another form or another place."
          not-yet: "The future of your workplace does not look settled yet, even for those in charge."
          "no": "The cards cannot vouch for the business, so it is wise to have a second plan for work."
          lead: "Your job depends on figures that you are not shown, and not on how well you do it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are paying attention early, and it is much easier to look around while you still have a job."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the firm's money, which no amount of staying late can mend. Staff tend to be told that all is well until the day when they are told otherwise."
          close: "You cannot secure the business, but you can look after yourself without being disloyal. Find out what you would be owed if it closed, bring your CV up to date, and ring one old colleague."
  probation:
    signs: ["probation*, last in, just started, trial period"]
    note: "Being new makes anyone feel exposed, but they went to some trouble to hire you."
    counsel: "As a newcomer, ask your manager which piece of work matters most this month, and let them see it done."
    avoid: [failed.past, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Your job looks safe, even though you were last in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reason they hired you. Somebody argued for your post quite recently, and the need is unlikely to have vanished."
          against: "Against you was {{ card.nom }}, the old saying about last in, first out. But it {{ deed }}, and it is less of a rule than people think. Cuts tend to follow the work, and the newest person is seldom the most expensive."
          close: "Being needed should count for more than being new. Note down what you have taken on since you started, make sure that your manager knows, and give the rumours a miss."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "You will probably keep your job, though being last in may mean an anxious few weeks."
          not-yet: "It is too soon to know whether your job is safe, and the list may not exist yet."
          "no": "The cards cannot promise that your job is safe, but being last in does not decide it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You won this job not long ago, so you know that you can get one, and your CV is nearly up to date."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a decision about costs, made by people who have not had long to see what you can do."
          close: "You cannot add years to your service, but you can be ready for either answer. Check your notice period, ask how any choices will be made, and send a friendly line to one old contact."
  leave:
    signs: ["sick leave, off sick, maternity, pregnan*, signed off"]
    note: "Time off for health or family often carries legal protection, and it is worth learning exactly what yours is."
    counsel: "Get the terms of your leave and your return in writing, and fix a date to talk before you are due back."
    avoid: [failed.strain, failed.past, out.steadiness, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "Your job looks safe, time off and all."
          lead: "Work should carry on without you for a while, and have your place waiting afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your record from all the days that you were there. People need time off in any working life, and a sensible employer knows what it costs to replace a good one."
          against: "Against you was {{ card.nom }}, the imagining that comes with being away. You cannot see the faces, so every short email sounds ominous. It {{ deed }}, and the worry should ease."
          close: "Your standing should hold, so take the time that you need. Keep your dates and paperwork together, and agree with your manager how you will stay in touch, so that silence need not mean anything."
      failed:
        - helps: [support, clarity]
          hinders: [silence, doubt]
          almost: "Your job is probably safe, though your time off may mean a meeting or some changed duties."
          not-yet: "You may not feel sure of your job until you have talked to work about the time off."
          "no": "The cards cannot guarantee your job, but needing time off does not mean that you will lose it."
          lead: "How work treats your time off should follow written rules, which are worth knowing early."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Leave for health or family often carries legal protection, and there are people who will explain yours for free."
          against: "Against you is {{ card.nom }}, which {{ deed }}: not knowing where you stand. It can make you apologise for things that need no apology, or drag yourself in when you should be at home."
          close: "Knowing your rights will steady you more than trying to guess the mood at work. Read the leave and absence policy, and keep everything in writing. If anything said worries you, ask a union or advice service before you reply or sign."
  layoffs:
    names:
      the restructure: "restructur*, reorg*"
      the layoffs: "layoff~, lay offs, laid off"
      the redundancies: "redundancies"
      the cuts: "cuts, cutting, downsiz*, cutbacks"
      the merger: "merger, merging"
      the takeover: "takeover, take over, bought out, buyout"
      the acquisition: "acquisition, acquired"
      the outsourcing: "outsourc*, offshor*"
      the reorganisation: "reorg*"
      the downsizing: "downsiz*"
      the closures: "closures, closing branches|stores|sites"
      the consultation: "consultation"
      the recession: "recession"
    "yes": "Your job looks likely to come through {{ it }}."
    almost: "Your job should come through {{ it }}, after an unsettled spell."
    not-yet: "What {{ it }} will mean for you is not settled yet, either way."
    "no": "The cards cannot promise that {{ it }} will leave your job just as it is."
    note: "Such decisions are about posts and budgets, and whichever way they fall they are no verdict on a person."
    counsel: "Find out when decisions on {{ it }} are due, and look up what you would be owed, simply so that you know."
    avoid: [failed.past, failed.doubt]
    failed:
      others:
        with: support
        why: "The decisions on {{ it }} are being made in rooms that you are not in."
        for: "You are not facing this alone, and colleagues or a union can get answers that one person cannot."
        against: "Other people hold the list, and plenty more will claim to have seen it. Rumour can put you on it and take you off again before lunch."
        close: "So pool your questions instead of your guesses. Ask together how people will be chosen, and when you will hear."
      means:
        with: clarity
        why: "What frightens most people about {{ it }} is the thought of the bills."
        for: "You can put figures to that, and a known number is easier to sleep on than an unknown one."
        against: "Money is the pressure on both sides. Your employer is counting costs, and you cannot help counting what hangs on your wage."
        close: "So do the sum once, in daylight. Look up what you would be owed and how long it would last, and then put the paper away."
      strain:
        with: steadiness
        why: "Waiting to hear about {{ it }} is a second job on top of your own."
        for: "You have a record built up over many ordinary days, and it does not need rescuing this week."
        against: "The strain of trying to look indispensable is the risk. Late nights seldom change such decisions, and they leave you tired for whatever comes."
        close: "So keep your usual hours. Give one evening to your CV, as you might pack an umbrella, and keep the others for yourself."
    whole:
      out:
        - helps: [steadiness]
          hinders: [others, means]
          "yes": "The cards think you will keep your job through {{ it }}, though the wait is no fun."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you are needed. When jobs are being cut, managers ask what would stop working without each one, and in your case the answer is quite a lot."
          against: "Against you was {{ card.nom }}, the spreadsheet on which people appear only as costs. But it {{ deed }}, so the search for savings should pass you by."
          close: "Being needed is your best protection from {{ it }}, as long as the right people know. Send your manager a short, factual update on what you are handling and who relies on it. Leave the rumours to others."
      failed:
        - helps: [support, clarity]
          hinders: [means, others]
          almost: "You will probably keep your job through {{ it }}, though the job itself may change."
          not-yet: "It is too soon to know whether your job is safe from {{ it }}."
          "no": "The cards cannot say that your job is safe from {{ it }}, so it is worth having a plan."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you are not facing this alone. You have colleagues in the same boat, and whatever rights your contract gives you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for a budget drawn up a long way from your desk. Such decisions are about totals, so working yourself into the ground is unlikely to sway them."
          close: "You cannot control {{ it }}, but you can know where you stand. Ask a union or a free employment adviser what you would be entitled to if your job went. Then get back in touch with a former colleague who rates you."
  contract:
    signs: ["fixed term, temp, my contract, agency"]
    note: "Contracts are often renewed at the last minute, so hearing nothing early on means very little."
    counsel: "A couple of months before the contract ends, ask who decides on renewal and when."
  long-service:
    signs: ["after <number> years, <number> years at|here|there|with"]
    note: "Long service brings knowledge that is hard to replace, and usually some rights that are worth looking up."
    counsel: "Write down what only you know after all those years, and make sure that your manager has seen the list."
  lateness:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "Your job looks safe for now, especially if your boss can see you tackling the lateness."
          lead: "The lateness looks more likely to earn you a talking-to than the sack."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you do once you are there. Replacing someone is a great nuisance, and most managers would much rather have the same person ten minutes earlier."
          against: "Against you was {{ card.nom }}, the run of late arrivals. But it {{ deed }}. This is one of the few faults at work that can be visibly cured by tomorrow morning."
          close: "You are worth keeping, so make it easy for them to stop watching the clock. Apologise briefly for being late, say what you have changed, and aim to arrive a quarter of an hour early for the next fortnight."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, past]
          almost: "You will probably keep your job, though the lateness may bring a warning."
          not-yet: "Your job may not feel secure until you have a good run of arriving on time."
          "no": "Do not count on the lateness being overlooked, though nothing here says that you are sacked."
          lead: "What happens about the lateness depends a good deal on what your boss sees you do next."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are taking it seriously, and managers are far more patient with someone who plainly minds."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a pattern. Each time had its own reason, but on a timesheet they all look the same, and a morning with no slack in it will keep producing them."
          close: "A plan will protect your job better than another apology. Go to your boss before you are sent for, and say how you will stop being late. If the cause is beyond you, ask about a different start time."
  hours:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "Your hours look safe, and your working week should stay much as it is."
          lead: "There may be some shuffling at work, but you look likely to keep your hours."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know the job and you turn up, and whoever plans the week likes a name they do not have to worry about."
          against: "Against you was {{ card.nom }}, the uncertainty that has you working out what a lost day would cost. It {{ deed }}, so the next few weeks should put your mind at rest."
          close: "Your hours are safest when your manager knows that you want them all. Say so in a friendly way before the next rota is drawn up, since people who say nothing are assumed not to mind."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, others]
          almost: "You should keep most of your hours, though the days or times may shift."
          not-yet: "Nothing seems settled about your hours yet, so there is time to speak up."
          "no": "Your hours are not certain just now, though that does not mean they will be cut."
          lead: "Your hours seem to depend on the budget, and the decision still looks open."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want the work and have shown you can do it, which is a good case to take to a manager."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Hours get decided on a spreadsheet, by someone thinking about costs. To them a shift is a box to move, and they may have no idea which of your bills it pays."
          close: "Tell your manager how many hours you need while there is still something to decide. Check first what your contract guarantees, and ask how much notice you would get of any change."
out:
  steadiness:
    with: doubt
    why: "What protects you is all the days when you simply got the work done."
    for: "You are reliable in ways that people have built their own routines around. An employer thinks hard before disturbing that."
    against: "The uncertainty is fading, and with it any urge to read danger into each day at work."
    close: "So take your reassurance from your own steady record. The next time a remark worries you, finish the task in hand before you decide what it meant."
  support:
    with: others
    why: "There are people at work who would not want to manage without you."
    for: "You have more allies than you think, because everyone whose day you make easier has a reason to want you there."
    against: "Whatever is being discussed higher up looks less and less likely to affect you."
    close: "So keep those allies close, and find out where you stand. Ask your manager how things look for the coming months."
  openness:
    with: strain
    why: "What protects you is your readiness to change as the work does."
    for: "You pick up new ways of working without much fuss, which makes you useful however the duties are arranged."
    against: "The worry is lifting. It is becoming possible to think about work without thinking about losing it."
    close: "So put your energy into being useful, and less of it into worrying. Pick one skill that your workplace will need next year, and make a start on it."
failed:
  doubt:
    with: clarity
    why: "When you feel unsure of your place at work, almost anything can look like a bad sign."
    for: "You can tell a fact from an impression, and that is a great protection at an uncertain time."
    against: "A short reply from the boss, or a meeting without you, can start you guessing. You could spend weeks dreading something that nobody has proposed."
    close: "So ask yourself whether each worry is a fact or a guess. Write down what you have actually been told about your job, and plan from that alone."
  others:
    with: support
    why: "The hard part is that staffing decisions are made by other people."
    for: "You have people to turn to, who know your worth and can help you learn your rights."
    against: "The decisions are being made where you cannot hear them, and guessing at them alone is wearing."
    close: "You cannot control those decisions, but with good advice you can be ready for them. Ask someone who knows what your rights would be."
  strain:
    with: steadiness
    why: "Worrying about your place at work can be more tiring than the work itself."
    for: "You know how to keep going steadily, one sound day after another, and that is the best case for keeping you."
    against: "When you are anxious, it is tempting to stay late and accept every task. Tired people make slips, and then have more to worry about."
    close: "So keep to your usual steady pace, which will serve you better than overwork. On your next working day, finish the main task properly and stop on time."
  means:
    with: openness
    why: "Any post depends partly on the budget, and that is no reflection on you."
    for: "You are adaptable, and a person who can turn a hand to several things has choices, with this employer and beyond."
    against: "Money sets the limits in any workplace, and you have bills of your own. It is easy to feel that everything hangs on this one wage."
    close: "The money will worry you less once you see what else you could do. Bring your CV up to date, simply to have it in the drawer."
  silence:
    with: warmth
    why: "It is hard to feel easy until somebody tells you where you stand."
    for: "You deal with people in a friendly way, so you can raise a delicate subject without making it a scene."
    against: "It can seem safer to keep quiet than to ask about your future. That also shuts out any reassurance, and any advice that you could use."
    close: "A friendly word will tell you more than waiting can. Ask your manager how they see the coming months, and what they most need from you."
  past:
    with: clarity
    why: "One bad moment can make your position feel shakier than it is."
    for: "You are fair-minded enough to look at your whole record, with all the days on which nothing went wrong."
    against: "One past mistake can come to mind whenever the boss wants a word, and that makes it hard not to be defensive."
    close: "So go by your whole record, and make sure that others can see it. Write down three things that have gone well lately, ready for the next conversation."
