# Whether a new job will suit the asker, and whether they will cope. They may or may not have started.
"yes": "The new job looks set to suit you well."
almost: "The new job should suit you, once the awkward beginning is over."
not-yet: "It will be a while before the new job feels like yours."
"no": "The new job may need some adjusting before it fits you."
dated: "You may feel at home in the new job {{ time }}."
early: "A first good day in the new job may come {{ time }}."
undated: "The cards cannot say when the new job will feel familiar."
open:
  what-ahead:
    out: "The new job looks set to go well for you."
    failed: "The new job may take some settling into."
whole:
  out:
    - helps: [openness, support]
      hinders: [doubt]
      "yes": "The new job should suit you, and you will be good at it sooner than you think."
      lead: "The new job should treat you well, after a tiring week or two of learning the ropes."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you learn quickly by doing, and there is nearly always somebody around who enjoys showing people how."
      against: "Against you was {{ card.nom }}, the feeling of being the only person who does not know where anything is. It {{ deed }}, so that should not last. Everybody was new once."
      close: "The more you ask, the sooner the job will feel like yours. Find whoever seems least hurried, put your questions to them, and jot down the answers. In a month, read your first page and see how obvious it has become."
  failed:
    - helps: [steadiness]
      hinders: [strain]
      almost: "The job should suit you in the end, but the first weeks may take a lot out of you."
      not-yet: "It is too early to judge the new job, and it may be a few months before it feels like yours."
      "no": "The new job may not suit you at first, mostly because of how tiring it is."
      lead: "The new job looks more tiring than difficult, at least to begin with."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your stamina. You can keep turning up and doing a decent day's work without having to love it yet."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the tiredness of a new routine, when even the simplest task takes thought. That is easily mistaken for being in the wrong job."
      close: "You have the stamina to get past the tiring stage, so long as you go easy on everything else. Keep your days off simple at first, and wait about two months before asking yourself whether the job suits you."
    - helps: [clarity, openness]
      hinders: [ideal, others]
      almost: "Most of the job should suit you, though there may be one part that you never warm to."
      not-yet: "You may need to see more of the job, good weeks and bad, before you know whether it fits."
      "no": "The job may not be quite what you pictured, and could need some adjusting before it suits you."
      lead: "The new job will have better and worse parts than you expect, and you may be able to shift the balance."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are quick to notice what you enjoy and what drains you, and you can trust yourself on both."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the job as you imagined it. No real one is much like its description, and the difference can be a let-down at first."
      close: "The job may not be what you pictured, but you will soon know whether it suits you anyway. For a few weeks, note the best and worst hour of each working day. Then you will know exactly what to ask to change."
details:
  catch:
    signs: ["the catch, cracked up to be, honeymoon wears off, too good to be true"]
    "yes": "The cards find no great catch in this job."
    almost: "The job looks sound, with one drawback that you can live with."
    not-yet: "It will take a few months to see this job as it really is."
    "no": "The job may have a drawback that the interview did not show."
    note: "Every post has its dull or awkward side, and the people already there can tell you which it is."
    counsel: "Ask why the last person left the job, and what your colleagues wish that they had known at the start."
    avoid: [failed.doubt, failed.past, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "There looks to be no great catch in this job, only the usual dull parts."
          lead: "The downside of this job is likely to be ordinary: some tedious work that nobody mentioned at the interview."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a job that is much the same on a wet Tuesday as it was in the description."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the suspicion that anything this promising must be hiding something. It should fade once you have met the real nuisances, such as a slow system or a meeting too many."
          close: "A catch you can name is much less worrying than one you keep imagining. Ask somebody who does the job which part of the week they would happily give away."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, silence]
          almost: "The job should be mostly as promised, with one catch that you can probably live with."
          not-yet: "It is too early to rule out a catch, since you have mostly seen this job's best side."
          "no": "This job may well have a catch, most likely more work than the description let on."
          lead: "If this job has a catch, look for it in the workload and the duties nobody spelt out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can like the sound of a job and still ask awkward questions about it."
          against: "{{ card.nom }}, which {{ deed }}, warns of a polished sales pitch. Employers dress up for interviews too, and “plenty of variety” sometimes turns out to mean covering for somebody who was never replaced."
          close: "A couple of plain questions will tell you more than the job description did. Ask a colleague there what time people really finish, and what surprised them in their first three months. Any catch is likely to be in those answers."
  retrained:
    signs: ["retrained & hate|mistake|wrong, think i hate it"]
    "yes": "The work looks likely to get better than it feels now."
    almost: "The work should get easier, though something about it may need to change."
    not-yet: "It is too soon to know whether it is the work or only the start of it."
    "no": "The cards would not ask you to pretend that it suits you."
    note: "Disliking it after so much effort is a lonely thing to carry, and it does not make the effort a waste."
    counsel: "Tell one person the truth, and work out together whether it is the work itself or this particular post that you dislike."
    avoid: [failed.past, failed.others, out.openness, out.warmth]
  introvert:
    signs: ["introvert*, i am shy|quiet"]
    note: "Quiet people often do well by listening, so long as the day leaves them somewhere to recover."
    counsel: "Find the quietest person who is good at this job, ask how they do it, and keep your lunch break for yourself."
    avoid: [failed.past, failed.ideal]
  home-life:
    signs: ["see my kids|children|family, work life balance"]
    "yes": "The new job looks able to leave room for your family."
    almost: "There should be room for your family, if you guard it."
    not-yet: "It may take a while to fit the new job around your family."
    "no": "The new job may crowd your family time unless you set limits."
    note: "The hours that you keep in the first month tend to become the hours that are expected."
    counsel: "Choose the times at home that you will not give up, and put them in your work diary from the first week."
    avoid: [failed.doubt, failed.others, failed.past, failed.silence, out.warmth]
  fraud:
    signs: ["fraud, imposter, impostor, blag*, wrong person, before they notice"]
    "yes": "You look more than equal to the new job."
    almost: "You should prove equal to the new job, once the awkward beginning is over."
    not-yet: "It will be a while before you feel equal to the new job."
    "no": "The new job may stretch you at first, which does not make you a fraud."
    note: "They saw the other candidates and picked you, and feeling like a fraud is commonest in people who care about doing well."
    counsel: "Write down what they said when they chose you, and reread it whenever you feel about to be found out."
    avoid: [failed.past, failed.ideal, failed.others, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "You are no fraud, and the cards see you coping well in this job."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain fact that you were chosen. People who know the job looked you over and said yes, and they were not doing it to be kind."
          against: "Against you was {{ card.nom }}, the feeling that you are about to be found out. You can hear all your own doubts, and only everybody else's meeting voice. But it {{ deed }}, and the feeling should fade with practice."
          close: "Trust the people who hired you until you have enough evidence of your own. Each Friday, note down something you can do that you could not do on Monday. Read the list when you next feel like a fraud."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          almost: "You should cope with this job, though you may be good at it well before you stop feeling a fraud."
          not-yet: "It will take a while to feel that you belong in this job, which does not make you a fraud."
          "no": "This job may be hard going while you hide what you do not know, but you are no fraud."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about doing the work properly, which is something that real frauds never lose sleep over."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the fear of giving yourself away. It makes you nod when you have not understood, and then spend an evening on what a colleague could have explained in two minutes."
          close: "If you want to do the job well, you will have to let people see you learning it. Keep a list of questions and take them to the friendliest person there. Ask what baffled them when they started."
  bad-last:
    signs: ["toxic, than the last|old, as the last"]
    note: "After a place that did not suit you, it takes a while to stop bracing, but you do know now what to watch for."
    counsel: "Name the first warning sign that you had in the last job, and give this one credit for each week without it."
    avoid: [failed.past, failed.doubt, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, doubt]
          "yes": "The new job looks like being a good deal better than the last one."
          lead: "Expect the new job to feel strangely calm, and to take a while to believe it."
          for: "{{ card.nom }}, which {{ deed }}, points to a more reasonable place, where a question gets an answer and a mistake gets fixed. You will appreciate that more than anyone there."
          against: "Against you was {{ card.nom }}, what the old job taught you to expect. For a while, “Have you got a minute?” may still make your stomach drop. It {{ deed }}, so the flinching should wear off."
          close: "Each uneventful week should make the last place feel further away. For a month, jot down the times you braced for trouble and what actually happened. Notice, too, how your evenings feel."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          almost: "The new job should be better than the last, though with annoyances of its own."
          not-yet: "It will take a few months to tell whether this job is really better than the last."
          "no": "The new job may not cure everything that was wrong with the last one."
          lead: "The new job is likely to be a mixture, and hard to judge while the old one is so fresh."
          for: "For you is {{ card.nom }}, which {{ deed }}: hard-won experience. You know what a bad workplace looks like from inside, and it would not take you so long to spot another."
          against: "Against you is {{ card.nom }}, which {{ deed }}. You may be arriving tired, with the last place still in your ears. That makes it difficult to tell an ordinary bad day from the whole thing starting again."
          close: "Put what you learnt to use, and judge this job by its patterns. Write down the three things that you could not stand before, and check the list after two months. Meanwhile, make a habit of leaving on time."
  manager:
    signs: ["a manager, managing, team lead*, supervisor"]
    "yes": "Being in charge looks set to suit you."
    almost: "Being in charge should suit you, once the awkward beginning is over."
    not-yet: "It will be a while before being in charge feels natural."
    "no": "Being in charge may take some adjusting to."
    note: "Nobody is born knowing how to manage people, and remembering your own best boss is a good start."
    counsel: "Spend your first fortnight as a manager asking each person what helps and hinders them, before you change anything."
    avoid: [failed.others, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "You look likely to make a good manager, and to enjoy it once it stops feeling like acting."
          lead: "Being in charge should suit you more as you find your own way of doing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what it is like to be managed, well and badly, and you care which kind you turn out to be. The dreadful bosses never ask this question."
          against: "Against you was {{ card.nom }}, the feeling that a manager ought to have all the answers. But it {{ deed }}. A team mostly wants someone fair who says what is needed, and “I'll find out” is a perfectly good reply."
          close: "You can earn their trust by listening, while you learn the rest of the job. Give each person fifteen minutes, ask what gets in their way, and fix one of those things."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "You can be a good manager, though the first awkward conversations may test you."
          not-yet: "It may be some months before being in charge feels natural to you."
          "no": "Managing people may not come easily at first, but it is a skill and can be learnt."
          lead: "The hard part of being in charge is likely to be handing work over and not pleasing everyone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You understand the work and take it seriously, which people respect more than a commanding manner."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the urge to do it all yourself, because that is quicker than asking and nobody gets cross. New managers often end up with two jobs, and a team that wonders why it is not trusted."
          close: "You will cope better by treating management as a new trade and getting some help with it. Ask the best boss you have had for half an hour's advice, and hand over one task properly."
  first-job:
    signs: ["grad, graduate, first proper|real? job, after uni, first year|class"]
    note: "Nobody expects a beginner to know the job yet, and everyone around you once had a first week too."
    counsel: "Find someone who was the beginner a year or two ago, and ask what they wish they had been told."
    avoid: [failed.past, out.openness]
  regret:
    signs: ["regret*"]
    "yes": "The cards do not see you regretting the new job."
    almost: "You may have a pang or two, but the new job should prove worth it."
    not-yet: "It is too soon to know how you will feel about the change."
    "no": "You may have second thoughts before the new job fits you."
    counsel: "Write down today why you chose this job, and leave the question of regret until you have done three months."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "The cards do not see you regretting the new job, once it has stopped being new."
          lead: "The new job is likely to feel like a loss for a few weeks and like a good move after that."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your reasons for changing. People do not go through applications and interviews on a whim, and something was telling you that it was time."
          against: "Against you was {{ card.nom }}, the rosy glow on the old job. But it {{ deed }}. What people miss is mostly being good at things and knowing whom to have lunch with, and both of those grow back."
          close: "Your reasons should outlast the pangs, so keep them where you can see them. Write down what you were tired of at the old job while you still remember, and do not judge the new one for three months."
      failed:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          almost: "You are unlikely to regret the new job in the end, though you may at moments."
          not-yet: "It is too soon to know whether changing jobs was right, so hold off judging."
          "no": "You may have real second thoughts about the new job, and that would not make you a fool for trying."
          lead: "The new job will probably be better in some ways and worse in others, with the worse showing first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have shown that you can make a change, and that remains true if you should ever want another."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that the old job gave you without your noticing. Being known and trusted took a long time to earn, and it does not transfer with your tax details."
          close: "You can afford to find out slowly whether you miss the old job or just being settled. Note what bothers you in the new one, and see after three months what is still on the list. Keep in touch with old colleagues meanwhile."
  fit-in:
    signs: ["fit in"]
    "yes": "You look set to fit in well at the new job."
    almost: "You should fit in, once the awkward beginning is over."
    not-yet: "It will be a while before you feel one of the team."
    "no": "Fitting in there may take some adjusting on both sides."
    counsel: "Learn three names on the first day, and say yes to the first tea or lunch that is offered."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You should fit in well at the new job, and find the team friendlier than you expect."
          lead: "Expect a few polite days with your new colleagues, and then a gradual feeling of having always been there."
          for: "For you is {{ card.nom }}, which {{ deed }}: a readiness to like people. A team asks very little of a newcomer beyond being pleasant and pulling their weight, and most people enjoy being asked how things are done."
          against: "Against you was {{ card.nom }}, the feeling that everyone else already belongs. But it {{ deed }}, and that feeling should wear off within weeks. Every one of them once had to ask where the mugs were."
          close: "Take an interest in your colleagues and you will stop being the new person without noticing. Learn three names a day, and say yes the first time anyone mentions lunch."
      failed:
        - helps: [openness, warmth]
          hinders: [others, delay]
          almost: "You should fit in at the new job, though the team may be slow to thaw."
          not-yet: "It will take more than the first few weeks to feel like one of the team."
          "no": "Do not expect to fit in at the new job straight away. It may take adjusting on both sides."
          lead: "You are likely to get to know your new colleagues one at a time, well before you feel part of the group."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about getting on with people, and you come with no part in any old office quarrel."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a team with habits of its own. They have their jokes and their usual seats, and busy people forget to explain either. It can feel like being shut out when nobody has given it a thought."
          close: "One friendly colleague will do more for you than trying to win over the whole room. Pick whoever seems most approachable, and ask over a coffee what they wish they had known when they started."
  cope:
    signs:
      - "cope, hack, manage, up to, any good at, be any good, get through"
      - "will i be a good, going to be a good, gonna be a good, find my feet, get the hang, out of my depth, handle it, handle the job|work|workload|pressure, keep up, cut out for, get used to it, learn the ropes, pick it up, be good at, survive, be able to do"
    unless: ["any good for me"]
    "yes": "You look well able to cope with the new job."
    almost: "You should cope, once the awkward beginning is over."
    not-yet: "It will be a while before you feel on top of the new job."
    "no": "The new job may stretch you at first, so accept all the help on offer."
    counsel: "Carry a notebook for the first week, and ask to be shown anything twice, since that is all that coping means at the start."
    avoid: [failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You will cope with the new job, and sooner than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for learning by doing. Most jobs are the same dozen things over and over, and by the third time round your hands know them."
          against: "Against you was {{ card.nom }}, the shock of being a beginner, when even finding the light switch takes thought. But it {{ deed }}. Everyone who makes this work look easy once stood there just as lost."
          close: "You only have to manage the job a day at a time, and each will be easier than the last. Keep a notebook in your pocket, and ask your questions early, while everybody expects them."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, ideal]
          almost: "You should cope with the new job, after a few days of wondering whether you can."
          not-yet: "It may take some weeks before you feel on top of the new job."
          "no": "The new job may be a lot to cope with alone, so take all the help on offer."
          for: "{{ card.nom }}, which {{ deed }}, stands for whoever thought you could do this. They knew that you would be new to it, and would much prefer a question to a guess."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the tiredness of learning everything at once. At the end of such a day, it is easy to mistake being worn out for being no good."
          close: "Do not judge yourself at this job until it has stopped being new. Find out who to ask when you are stuck, and keep your first evenings free for supper and bed."
  cut-out-for:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          "yes": "You could be good at that job, and what you lack for it can be taught."
          lead: "That line of work should suit you better the more of it you learn."
          for: "For you is {{ card.nom }}, which {{ deed }}: a real interest in the work. Of all the jobs there are, this is the one you keep picturing yourself in, and curiosity gets people through a lot of training."
          against: "Against you was {{ card.nom }}, the idea that those who do it were born to it. You have only seen them with their clumsy first year behind them. The card {{ deed }}, and that worry should fade."
          close: "You need not be a natural if you are keen enough to learn. Find someone in the profession and ask what they were worst at when they began."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "You could well be cut out for that job, provided you can stand its dull side."
          not-yet: "It is too soon to say you are cut out for that job before seeing it up close."
          "no": "The job as you picture it may not suit you, though something near it could."
          lead: "Whether that line of work suits you depends on the parts outsiders never see."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can imagine yourself in a different working life, and you have the sense to ask about the fit before paying for the training."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of judging a profession by its best hour. People seldom give up for lack of talent. It is usually the shifts, the paperwork or the public."
          close: "Being drawn to the work is a good start, but you need to know whether you could bear a bad day of it. Ask someone who does the job to talk you through yesterday, hour by hour."
  tough-enough:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You could hack that job, and you would toughen into it faster than you think."
          lead: "You would probably find the first months hard, and then surprise yourself by coping."
          for: "For you is {{ card.nom }}, which {{ deed }}: staying power. The people who last in hard jobs are seldom the loud ones. They follow the routine, lean on the crew and eat a proper lunch."
          against: "Against you was {{ card.nom }}, the picture of yourself facing the very worst shift tomorrow, untrained. But it {{ deed }}. By the time that shift came, you would have a lot of ordinary ones behind you."
          close: "Toughness for this work is mostly built on the job, and you have enough to start with. Ask an old hand what got them through their first month, and what they no longer even notice."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, ideal]
          almost: "You could probably handle that job, provided you had a good way to recover between shifts."
          not-yet: "You cannot know whether you could hack that job until you have had a taste of it."
          "no": "That job might take more out of you than it is worth, which is no mark against you."
          lead: "The hard part of that job would be how often you had to do it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You respect the work enough to ask whether you could stand it, which the overconfident never do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wear. Almost anyone can get through one rough shift. It is the fortieth, on poor sleep, that decides things, along with what you are like at home afterwards."
          close: "You are right to ask about lasting, so find out what lasting costs. Talk to someone who does the job and someone who left it, and ask both how they spent their days off."
  would-enjoy:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "You would probably enjoy that job, and come home with better stories than most."
          lead: "You would likely find that job more satisfying than people expect, routine and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity. Most people walk past that job without a thought, and you stopped to wonder what it is like. Such people usually find plenty in a shift to interest them."
          against: "Against you was {{ card.nom }}, the suspicion that the fun would wear off. Some would. But the card {{ deed }}, and knowing the ropes is a pleasure too."
          close: "What draws you to the job looks likely to outlast the novelty. Next time you come across somebody doing it, ask what the best part of their day is, and see if you feel envious."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, strain]
          almost: "You would enjoy a good deal of that job, though perhaps not the hours."
          not-yet: "You have not seen enough of that job to know whether you would like the life."
          "no": "You might enjoy the idea of that job more than the doing of it."
          lead: "You would probably love that job for a month, and then it would depend on the routine."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The daydream is telling you something true about what you would like more of, be it people, fresh air or work that ends when you go home."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you have imagined the job on a good day. The real one also happens on wet Tuesdays, and is very like the day before."
          close: "Hold on to what appeals to you, even if this job is not the way to get it. Read a real vacancy, down to the shifts and the pay, and see how much of the appeal is left."
  new-hours:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "You should get used to the new working pattern, and it will feel normal sooner than you expect."
          lead: "The new working pattern should feel strange at first, then settle once the rest of your week fits round it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for routine. People can get used to most timetables once sleep, meals and time off each have a regular place again."
          against: "Against you was {{ card.nom }}, the jolt of the changeover. But it {{ deed }}. In the first weeks you are living the new pattern with the old habits, and that is as awkward as it is likely to get."
          close: "The new pattern will get easier as you build your days round it. Fix your bedtime first, lay out what you need in advance, and go easy on other plans for a fortnight."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "You can manage the new working pattern, but it will take some rearranging outside work."
          not-yet: "The new working pattern may take a good while to feel normal, so do not judge it early."
          "no": "The new working pattern may wear on you unless something else in your week gives way."
          lead: "How the new working pattern suits you depends mostly on what it does to your rest and time off."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know what you need in order to feel like yourself, and you are thinking about it in good time."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the rest of life, which has not changed its hours. Friends, chores and appointments still expect you as before, and the difference tends to come out of your sleep."
          close: "You will cope better with the new pattern if your rest is as fixed as your work. Tell people when you are not available, and note your energy for a month. If it keeps sinking, ask what can be adjusted."
  teaching:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, strain]
          "yes": "You look like being good with the children, and happier in the job than your nerves suggest."
          lead: "Expect an exhausting start, and then a day when a child suddenly gets it and you are hooked."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care about doing right by them, and children can tell within minutes. They will overlook a great deal in an adult who likes them and is fair."
          against: "Against you was {{ card.nom }}, the fear of losing the room. They will test you, much as one leans on a gate to see whether it is shut. But it {{ deed }}, and you should hold."
          close: "Children need you to be consistent far more than they need you to be brilliant. Learn their names fast, choose three rules that you can really keep, and start each morning with a clean slate."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "You should make a good job of it with the children, after some days that you would rather forget."
          not-yet: "It may take a term or two before you feel in charge of the children and of yourself."
          "no": "Do not expect to find the children easy at first, or take that as a sign that you are no good."
          lead: "The first months with the children are likely to be hard, as they are for nearly everybody."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be good at this for their sake, and the rest is craft, which can be learnt."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sheer tiredness. Children want you every minute, and you will be comparing your worst afternoon with somebody who can quell a riot with one eyebrow and has had twenty years' practice."
          close: "Your care for the children will last only if you get some rest and some help. Ask an old hand what they do in your hardest moment of the day, and fix an hour at which you stop."
  selling:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "You look able to cope with the selling, and you may even come to enjoy it."
          lead: "Expect the first refusals to sting, and the hundredth to bother you no more than rain."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to start the next conversation fresh. People who last in this work are seldom the slickest, and are mostly just good at listening and at not brooding."
          against: "Against you was {{ card.nom }}, the fear of being told no all day. But those people have never met you, and are only cross that their dinner is getting cold. The card {{ deed }}, and your skin should thicken quickly."
          close: "You can bear a lot of rejection once you stop hearing it as being about you. Count your attempts each day as well as your results, and sit near whoever seems calmest."
      failed:
        - helps: [openness, support]
          hinders: [strain, means]
          almost: "You should manage the sales job, though some days the targets will follow you home."
          not-yet: "It will take a couple of months to know whether you can live with the targets and the refusals."
          "no": "The selling may wear on you more than you would like, which would be no failing."
          lead: "How you find the sales work will depend on the manager and the targets as much as on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are going in with your eyes open, and learning to talk to anybody will be useful in every job that you ever have."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the scoreboard. You have to sound delighted for the sixtieth time that day, and however well you do, the count goes back to nought."
          close: "You can give this a fair try without letting the numbers grade you as a person. Ask what a typical newcomer really achieves and earns, and set a date three months on to see how you are sleeping."
  like-it:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, strain]
          "yes": "You look likely to enjoy the new job once the first few days are behind you."
          lead: "The new job should grow on you quickly, as the faces and the routine become familiar."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to friendly people and work you can get into. They chose you, and they are probably hoping just as much that you will like them."
          against: "Against you was {{ card.nom }}, the nerves before starting. But it {{ deed }}. You have had plenty of time to imagine the job and no chance to do it, and nearly everyone feels doubtful in that gap."
          close: "Your nerves are about being new, and that wears off by itself. Sort out the journey and your clothes the night before, and aim only to learn three names and where people have lunch."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, doubt]
          almost: "You will probably like the new job, though the first few weeks may be tiring."
          not-yet: "It may take a month or two before you can tell whether you like the new job."
          "no": "You may not love the new job straight away, but a hard start would not settle the matter."
          lead: "The new job is likely to feel strange before it has a chance to feel enjoyable."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been new before, at school if nowhere else, and found your feet. You were also picked for this by people who know the work."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the effort of not knowing anything, down to which mug you may use. That is exhausting, and it is easily mistaken for disliking the place."
          close: "Give the job time to become ordinary before you judge it. Keep your first evenings free, note one good thing each day, and ask yourself again in six weeks."
  worth-trade-off:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [means, doubt]
          "yes": "The new job looks worth what you are giving up for it."
          lead: "The new job should repay its cost gradually, in better days first and better prospects later."
          for: "For you is {{ card.nom }}, which {{ deed }}: whatever drew you to the job. People do not accept a worse journey or a thinner payslip unless something else is a good deal better."
          against: "Against you was {{ card.nom }}, the price of the move. But it {{ deed }}, and you should feel it less as you settle. What you lose can be counted on the first day, while what you gain takes months to show."
          close: "Give the gains time to appear before you do the sum. Write down why you chose the new job, and read it one Sunday evening three months in, noticing how you feel about Monday."
      failed:
        - helps: [clarity, openness]
          hinders: [means, strain]
          almost: "The new job should be worth it on balance, though you will feel the cost more than you expected."
          not-yet: "It will take some months to know whether the new job makes up for what it costs you."
          "no": "Do not count on the new job making up for its drawback unless you can get the terms improved."
          lead: "Whether the new job is worth it depends on what it leaves you each week, in hours as well as money."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that this is a trade, and you are keeping an eye on both sides of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the cost comes round again and again. You agree to a longer journey or lower pay once, in a hopeful mood, and then meet it every week after the novelty has gone."
          close: "Trimming the drawback may be enough to tip the job in your favour. Work out what you really earn per hour, travel included, and ask about a pay review or more convenient hours."
  covering:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You look well able to cope with being in charge, and to hand everything back in good order."
          lead: "Standing in should go well if you keep the usual routine running and leave the big changes alone."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are trusted. People do not leave their work with just anybody, and most of what needs doing already has a routine."
          against: "{{ card.nom }} is the moment when something goes wrong, you look round for the person in charge, and it is you. It {{ deed }}, so the nerves should go after the first few decisions."
          close: "A stand-in only has to keep things ticking over, and you have been picked as someone who can. Ask which three things really must not slip, and keep a notebook of what you decide, ready for the handover."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          almost: "You should cope with being in charge, though the first few days may be a scramble."
          not-yet: "It may take you a while to feel in charge, and a proper handover would shorten that."
          "no": "Do not expect to cover the whole job single-handed; standing in will need some help."
          lead: "How your spell in charge goes depends mostly on what you are told at the handover."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were thought reliable enough to be left with things, and worrying about it rather proves the point."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: half the job has never been written down. The person you are covering for just knows where the spare key is and who needs chasing. You could wear yourself out guessing, sooner than be seen to ask."
          close: "Being a reliable stand-in includes asking a lot of questions. Find out what you may decide alone, what can wait, and who to ring when you are stuck. Keep the answers on one page where you can see it."
out:
  openness:
    with: past
    why: "You like finding things out, and there will be plenty to discover there."
    for: "You are ready to be a beginner again, and that makes the strange routines interesting to you where another person would find them a trial."
    against: "Old routines have a pull at first, but it weakens quickly once the new ones make sense."
    close: "So as you miss the old ways less, you can enjoy learning the new ones. Start a page of things that you want to understand, and cross them off as you go."
  steadiness:
    with: doubt
    why: "You will grow into the work simply by doing it every day."
    for: "You are patient with a task until you have it, and the job is made of tasks that come round again and again."
    against: "Any doubt about whether you can cope should die down. They chose you knowing that you would have things to learn."
    close: "With each task that you master, you will doubt yourself a little less. Choose the duty that comes up most often, and get comfortable with that one first."
  warmth:
    with: others
    why: "Getting on with the people will make you feel at home there."
    for: "You bring goodwill with you, and colleagues are quick to explain things to someone who is glad of the help."
    against: "What the others will make of you is becoming less of a worry. A room full of strangers soon turns into a few people you know."
    close: "So a little friendliness should be enough to make you one of the team. Learn the names of those you will see most, and accept the first invitation to share a break."
failed:
  doubt:
    with: steadiness
    why: "At the start it is easy to mistake being new for being no good."
    for: "You learn steadily, by doing a thing until it sticks, and everything that you now do well was learnt that way."
    against: "When everyone else knows where things are, you may wonder whether you are up to the job. That doubt makes it harder to learn."
    close: "So give yourself time to practise before you judge how you are doing. Note one thing learnt each working day, and reread the list weekly."
  past:
    with: openness
    why: "Settling in is harder when you are used to doing things another way."
    for: "You are open to something different, and that curiosity will serve you as well there as any expertise."
    against: "Old habits make the new place seem wrong whenever it is merely unfamiliar. Each comparison keeps you feeling like a visitor for a little longer."
    close: "So be curious about the things that they do differently. When one of their methods strikes you as odd, ask how it came about before you mention your own."
  silence:
    with: support
    why: "How soon you settle in depends on asking questions."
    for: "You will have help within reach, since the people who took you on have every reason to want you to manage."
    against: "It is tempting to nod at an explanation that you only half followed. A week later it feels embarrassing to ask, and a small gap has become a daily worry."
    close: "So use the help while everyone still expects you to need it. Find out who is the best person for small questions, and take them the one that seems silliest."
  strain:
    with: clarity
    why: "The first weeks are the most tiring, which makes the job hard to judge."
    for: "You know yourself well enough to tell work that you dislike from work that has merely worn you out."
    against: "New names, new rules and a new routine all draw on the same energy. By evening, any job would look like a mistake."
    close: "So trust your judgement, but wait until you are rested. On a day off, after a proper sleep, note which parts of the job appeal and which do not."
  ideal:
    with: openness
    why: "The real work is bound to differ from what you have pictured."
    for: "You are open to things that you did not plan on, and the best part of a post is often one that nobody mentioned."
    against: "High hopes of a job leave no allowance for dull afternoons. The first tedious task can then feel like a broken promise."
    close: "Keep an open mind, and you may like the job for unexpected reasons. Watch for one duty that you enjoy, and ask for more of it."
  others:
    with: warmth
    why: "How happy you are there will depend a good deal on the people."
    for: "You take a kindly interest in others, and that is how a newcomer gets to be one of the team."
    against: "Other people have their jokes and friendships already, and forget how that looks from outside. It is easy to feel shut out and to keep to yourself."
    close: "Your friendliness will get further with one person than with the whole group at once. Pick a colleague, and ask how they came to work there."
