# Whether to raise something with the boss or HR. It may be a small request or a serious complaint; never advises enduring ill treatment.
doing: "raising the matter at work"
"yes": "The cards are in favour of your raising the matter at work."
almost: "Raise it at work, once you have your points in order."
not-yet: "Unless it is urgent, take a few days before raising it at work."
"no": "The cards advise finding another way to raise this at work."
advice: "Put the point in two sentences, with the change that you want."
whole:
  out:
    - helps: [clarity, support]
      hinders: [doubt, silence]
      "yes": "Do bring it up with {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %}, because you should get a fair hearing."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have a fair point. The person in charge may have no idea, and cannot act on what they have not heard."
      against: "Against you was {{ card.nom }}, the fear of being thought difficult. But it {{ deed }}. People raise things at work every day, and a calm word is seldom taken as a fuss."
      close: "You can make your point without making trouble. Ask for ten minutes in private, say what is happening, and name one thing that would help. Afterwards, keep a short note of what was agreed."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, strain]
      almost: "Bring it up with {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %}, but first work out exactly what you want to happen."
      not-yet: "Wait a day or two before you speak to {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %}, so that you can say it calmly."
      "no": "Do not take this to {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %} on the spur of the moment."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. This affects your working day, and you have every right to bring it up."
      against: "The risk is {{ card.nom }}, which {{ deed }}. It warns of saying it in the heat of the moment. A busy manager may then remember the tone and miss the point."
      close: "You are more likely to be heard if you go in prepared. Write down the facts, one example and what you would like to happen. If it is about anybody's safety, or being mistreated, get help with it today."
    - helps: [support, clarity]
      hinders: [others, doubt]
      almost: "Raise it with {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %}, but sound out somebody you trust first."
      not-yet: "Hold off speaking to {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %} until you know how it is likely to be taken."
      "no": "Do not go to {% if known %}{{ person.obj }}{% else %}whoever is in charge{% endif %} about this without some advice or backing."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for somebody who knows how the place works, and has seen this sort of thing before."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for workplace politics. Whoever is in charge has other people to keep happy, and a fair point can get nowhere if it comes at the wrong moment."
      close: "You will stand a better chance if you know what you are walking into. Before you speak up, ask one discreet person how they would put it. Keep a dated note of anything that matters, in case you need it later."
details:
  credit:
    signs: ["tak*|took|stole|steal*|given|got|gets the? credit, given the award, credit for my|our"]
    note: "Wanting your work known as yours is not petty, and it can be put right without running anybody down."
    counsel: "List what you did, with dates, and present it as a record of your own work, with no charge against your colleague."
    avoid: [failed.strain, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "Tell your boss which work was yours. It is a fair thing to want known."
          for: "For you is {{ card.nom }}, which {{ deed }}: the facts. You did the work, and you can talk about it in the sort of detail that nobody can borrow."
          against: "Against you was {{ card.nom }}, the fear of looking petty. But it {{ deed }}, and it should not come across that way. Managers hand out pay and projects according to who they think did what, and most would like to have it right."
          close: "You can claim your credit without running your colleague down. Ask for ten minutes with your boss, and begin, “I'd like you to know what my part in that was.” Take an example, and leave out the adjectives."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Tell your boss about the credit, but first gather what shows that the work was yours."
          not-yet: "Wait a few days before raising the credit with your boss, until you can do it coolly."
          "no": "Do not take this to your boss as an accusation. Make it about getting your own work recognised."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are right to mind, and work leaves a trail of drafts, dates and messages with your name on them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how it might sound while you are still smarting. A busy manager can hear “they took my credit” as two people not getting on, and file it under squabbles."
          close: "Your boss will find a record harder to wave away than a grievance. List what you did and when, ready for your next catch-up, and start sending a short update on your work yourself."
  side-job:
    signs: ["side business|gig|hustle|job|project, second job"]
    note: "Whether you must mention outside work is usually settled by your contract, so that is the place to start."
    counsel: "Read the clause on outside work, and be ready to show that yours uses none of their time or customers."
    avoid: [failed.doubt, failed.silence, failed.haste, out.clarity, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "Tell your employer about your work on the side, briefly and in your own words."
          for: "For you is {{ card.nom }}, which {{ deed }}: you get to explain it first. Mentioned by you, a sideline is a bit of admin. The same news from a colleague who found it online sounds like a secret."
          against: "{{ card.nom }} is the worry that your boss will think you have one foot out of the door. It {{ deed }}, so expect less fuss than you fear. Managers mostly want to know that the day job will still get done."
          close: "A short, open conversation should save you a lot of looking over your shoulder. Read your contract first, explain how you keep the two jobs apart, and confirm the answer by email."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Tell your employer about the side work, once you have read what your contract says about it."
          not-yet: "Wait to mention your side work until you know your employer's rules on outside jobs."
          "no": "Do not drop your side work into casual chat with the boss; if it needs declaring, do it properly."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have the energy to earn something extra, and the decency to want it above board."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how it may look from the boss's chair. Once they know, any yawn can be put down to the other job. There may also be a clause about outside work that you have not seen since the day you signed."
          close: "Being above board starts with knowing what you are required to say. Look up outside work in your contract and the staff handbook tonight. If it must be declared, prepare three lines on the hours and why there is no clash."
  hours:
    names:
      more hours: "more hours|shifts"
      fewer hours: "fewer|less|reduced hours"
      flexible hours: "flexible hours|working, flexitime"
      working from home: "work~ from home, wfh, wfh, work remote*, remote work*, hybrid"
      your old job: "my old job|role back"
      moving desks: "move|moving|change|swap desk~"
      the corner office: "corner office"
      your own office: "own office"
      your old shifts: "old shifts"
      weekends off: "weekends off, not do|work weekends, stop working weekends"
      different shifts: "change|swap my? shifts, different shift~"
      day shifts: "day shift~, off nights"
      a four-day week: "four|4 day week"
      going part-time: "part time"
      going full-time: "full time"
      a transfer: "transfer"
      time off: "time off, day~ off, annual leave, pto"
      a sabbatical: "sabbatical"
      unpaid leave: "unpaid leave"
      a lighter workload: "workload, too much work"
      more responsibility: "more responsibility"
      training: "for|about training"
      overtime: "for|more overtime"
      a later start: "later start, start later"
      an earlier finish: "leave|finish early|earlier"
      a permanent contract: "permanent contract, made permanent"
      a new title: "new|better|job title"
      a job share: "job share"
      changing teams: "change|switch|move team~|department~"
      a new laptop: "new laptop"
      a reference: "for a reference"
    "yes": "The cards are in favour of your asking about {{ it }}."
    almost: "Ask about {{ it }}, once you can say how it would work."
    not-yet: "Take a few days to prepare before you ask about {{ it }}."
    "no": "The cards advise sounding someone out before you ask about {{ it }}."
    note: "A request like that is easiest to grant when it arrives with the practical side already thought out."
    counsel: "When you ask about {{ it }}, say what the team would gain, and offer a three-month trial."
    avoid: [failed.doubt, failed.haste, failed.others, out.clarity, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Ask your boss about {{ it }}, and bring a plan for how it would work."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you need, and you know the job well enough to see how it could be arranged. Adjusting things for a good worker is far less trouble than finding another."
          against: "Against you was {{ card.nom }}, the worry that asking will count against you. You may have rehearsed this for weeks, while to a manager it is ten minutes and a look at the calendar. But it {{ deed }}, and the moment looks right."
          close: "A clear request is easier to grant than you fear. Book a short meeting about {{ it }}, say exactly what you would like and from when, and offer a trial period."
      failed:
        - helps: [clarity, support]
          hinders: [others, haste]
          almost: "Ask about {{ it }}, once you have worked out what it would mean for everybody else's week."
          not-yet: "Wait to ask about {{ it }} until you know the policy and can catch your boss at a calm time."
          "no": "Do not raise {{ it }} in passing, where the easiest answer is no."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a fair reason for wanting your work arranged differently, and it is an ordinary thing to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for your manager's first thought, which will be about cover, cost and who else will want the same. A busy person who is handed a puzzle tends to hand it back."
          close: "Your reason is good, but it is the practical side that will get you a yes. Find out how a colleague got something similar, and put your case for {{ it }} in five lines before you ask."
  out-of-hours:
    signs: ["weekend|evening|late emails|messages|calls, emails|messages|calls ... weekend~|night|holiday, out of hours"]
    note: "People who write out of hours often expect no reply until morning, and only asking will tell you."
    counsel: "Ask which messages really need an answer out of hours, and propose leaving the rest until the next working day."
    avoid: [failed.others]
  looking:
    signs: ["i am looking $"]
    "yes": "The cards are in favour of talking about what would keep you."
    almost: "Talk about what would keep you, once you know what that is."
    not-yet: "Wait for an offer before you say that you are looking."
    "no": "The cards advise against telling them as things stand."
    note: "News that you are looking cannot be taken back, and you owe them only the notice in your contract."
    counsel: "Ask for whatever would make you stay, and keep the job hunt to yourself until you have an offer in writing."
    avoid: [failed.doubt, failed.ideal, out.clarity, out.warmth]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          "yes": "Talk to your boss about what would keep you, which you can do without announcing a job hunt."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a conversation that could still change something. Managers often hear what was wrong only at the leaving drinks, when it is of no use to anybody."
          against: "Against you was {{ card.nom }}, the guilt of smiling through meetings with a secret. But it {{ deed }}. Looking about is an ordinary part of working life, and your boss has very likely done it too."
          close: "You can be honest about what you want and private about where else you are looking. Ask for a talk about your future there, name the thing that would make you stay, and see what is offered."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, others]
          almost: "Tell your boss only once you have a written offer and know what you want to do."
          not-yet: "Wait to tell your boss, since looking elsewhere is not yet leaving."
          "no": "Do not tell your boss about the job hunt just to ease your conscience."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would like to be straight with people, and you can be, by doing your work well and giving proper notice."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for news that cannot be taken back. Even a kind boss starts planning without you, and if the other job falls through, you are left being the one who is going."
          close: "You can treat your boss fairly without handing over your choices. Check the notice in your contract, use your own time for interviews, and ask any new employer not to take up references until you agree."
  mistreated:
    signs: ["my accent, racis*, sexis*, harass*, bully*, bullie*, comments, comment about, inappropriate, discriminat*"]
    "yes": "The cards are in favour of your reporting it."
    almost: "Report it, with a note of what was said and when."
    not-yet: "Take a day to write it all down first, unless you feel unsafe."
    "no": "You have every right to report it, and the cards suggest getting advice on how."
    note: "Nobody should have to deal with that at work, and minding it is not being oversensitive."
    counsel: "Write down the exact words, the date and who heard them, and show that to a union or an employment adviser."
    avoid: [failed.doubt, failed.haste, failed.strain, out.warmth]
  wrongdoing:
    signs: ["fiddl*, skim*, steal*, fraud, falsif*"]
    note: "Keep to what you have seen for yourself, and find out what protection you have before you name anyone."
    counsel: "Keep a dated note at home of what you have seen, and ring a confidential advice line before naming anyone."
    avoid: [failed.ideal, failed.silence, out.warmth]
  leaving:
    signs:
      - "looking elsewhere, interviewing, i am leaving, job hunting"
      - "thinking of|about leaving|quitting|resigning, want to leave|quit|resign, planning to leave|quit, applying elsewhere, applying for|to other, looking for another|other|a job~|new, job searching, another offer, might leave|quit, one foot out"
    "yes": "The cards lean towards being open about your plans."
    almost: "Tell them, but only once you have something in writing."
    not-yet: "Keep your plans to yourself a little longer."
    "no": "The cards advise against telling them as things stand."
    note: "News like that cannot be taken back, and you owe them only the notice in your contract."
    counsel: "Check your notice period, and save the news of leaving until you have the next thing in writing."
    avoid: [failed.doubt, failed.silence, failed.ideal, out.clarity, out.warmth]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, silence]
          "yes": "You can tell your boss that you are thinking of leaving, if you trust them and could afford a bad reaction."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a decent working relationship. A good boss knows that people move on, and might offer a reference or a reason to stay."
          against: "Against you was {{ card.nom }}, the guilt of sitting through plans for next year with a straight face. But it {{ deed }}. Looking around is normal, and your boss has done it too."
          close: "Being open works best when you know what you want from it. Remember how the last leaver was treated, and start by saying that you are ready for more than this job offers."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          almost: "Tell your boss that you are leaving, but only once you have a signed offer."
          not-yet: "Wait to tell your boss until you have somewhere definite to go."
          "no": "Do not tell your boss about your plans while they are still only plans."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be straight with people. You can honour it by working well and giving proper notice."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that this news cannot be taken back. If the other job falls through, you are still at the same desk, now known as the one who is going."
          close: "Keeping a job search private is not deceiving anybody. Check the notice in your contract, take leave for any interviews, and tell a friend outside work if you are bursting to tell someone."
  struggling:
    signs: ["struggling, burnt out, burned out, burnout, perimenopause, menopause, running on empty, looking after, workload"]
    note: "You need share only as much as you choose, and it is enough to say what would make the work manageable."
    counsel: "Choose the two changes that would help you most, and build the conversation round those."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, strain]
          "yes": "Tell your manager that you are struggling, and say what would help."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for speaking while something can still be done. A manager would generally rather rearrange a few weeks than lose a good person, and cannot act on what has been so well hidden."
          against: "Against you was {{ card.nom }}, the fear of being marked down as someone who cannot cope. But it {{ deed }}. Saying what you can and cannot do is what capable people sound like."
          close: "You have carried this quietly long enough to have earned a hearing. Ask for twenty minutes in private, share only as much as you choose, and bring two changes that would make the work manageable."
      failed:
        - helps: [clarity, support]
          hinders: [strain, haste]
          almost: "Tell your manager that you are struggling, once you have worked out what to ask for."
          not-yet: "Give yourself a day or two to prepare before telling your manager, but do not leave it longer."
          "no": "Do not wait for it to spill out to your manager in a corridor on your worst day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have admitted to yourself that this is too much, and you are entitled to support with it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: exhaustion, which makes it hard to be specific. “I'm drowning” tends to get you a sympathetic face and the same workload, because nobody knows which thing to take away."
          close: "Your manager can do more with a request than with a feeling. Write down what needs to stop, move or be shared, and put it in an email afterwards. If it is affecting your health, see a doctor as well."
  pay:
    signs: ["overtime, unpaid, payslip, wages"]
    note: "Asking to be paid correctly is no favour, and your own record of the hours will do most of the talking."
    counsel: "Set your own record of the hours beside the payslip, and ask by email when the difference will be paid."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Do ask about the missing pay, because money you have earned is no favour."
          for: "For you is {{ card.nom }}, which {{ deed }}: this is a matter of arithmetic. There is what you were due and what you were paid, and anybody can check the difference."
          against: "{{ card.nom }} is the fear of seeming petty about money. It {{ deed }}, and you can do without it. If they had overpaid you, nobody would be too shy to mention it."
          close: "With the figures in front of you, it need not even be an awkward conversation. Send a short email with the dates and the amount that seems to be missing, and ask when it can be put right. Keep a copy with your payslip."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, silence]
          almost: "Raise the missing pay, as soon as you have checked the payslip against your own records."
          not-yet: "Take a day to work out exactly what you are owed, then ask about the missing pay."
          "no": "Do not raise the missing pay with just a word in passing; put it in writing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that the money is short, and you are entitled to an explanation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a vague complaint is easy to lose. “I think my pay was wrong” gets a sympathetic nod and a promise to look into it, and then it is payday again."
          close: "An exact sum with a date beside it is much harder to forget. List what you were due and what arrived, and email it to whoever handles pay. If nothing happens, ask a union or advice service promptly, as claims have time limits."
  hr:
    signs:
      - "hr, grievance, escalat*, over my manager*|boss*"
      - "human resources, formal complaint, bosss|bosses boss, managers manager, senior management, higher ups, upper management, skip level, head office, over his|her head, people team"
    "yes": "The cards are in favour of taking it higher."
    almost: "Take it higher, once you have your points in order."
    not-yet: "Unless it is urgent, take a few days before making it formal."
    "no": "The cards advise trying another route before making it formal."
    counsel: "Read the complaints procedure and put your dates in order, so that you are ready if it does go higher."
    failed:
      others:
        with: support
        why: "Once it goes higher, you no longer decide who hears of it."
        for: "A union or an outside adviser can be wholly on your side, as nobody in the building quite can."
        against: "The people above have the organisation to protect, and may know your manager better than they know you."
        close: "Talk to your own side first. Ask how such complaints tend to go, what protects you from reprisals, and who could come in with you."
      means:
        with: clarity
        why: "A formal complaint is only as strong as its record."
        for: "You know what happened, and can tell it in order."
        against: "Lack of proof is what stalls these things. Without dates and messages, a real problem gets filed as a clash of personalities."
        close: "Turn what you know into something that can be read. List each occasion with any witness, and keep the list at home."
      haste:
        with: steadiness
        why: "Going higher works best when you can show what was tried first."
        for: "You can take a thing one stage at a time, and be harder to dismiss at each."
        against: "In a hurry to be heard, it is easy to skip a step that the procedure asks for. Then you are simply sent back to take it."
        close: "Take the stages in order, unless that would be unsafe. Put the matter to your manager in a short email, and keep the reply."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          "yes": "Taking this to HR or a senior manager looks right, with your facts in order."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain account of what happened and when. A feeling can be smoothed over, but dates and examples have to be answered."
          against: "Against you was {{ card.nom }}, the fear of being marked down as a troublemaker. It {{ deed }}, so that should weigh less than it has. The procedure exists because other people have needed it before you."
          close: "A calm, specific complaint is your best protection when you go higher. Write down the incidents and what you want done, keep your own copy, and ask whether you may bring somebody to the meeting."
      failed:
        - helps: [clarity, support]
          hinders: [others, haste]
          almost: "Take it higher, once you have written down the dates and what you want done."
          not-yet: "Get some independent advice before you take this to HR or a senior manager."
          "no": "The cards would not take this higher with nothing in writing and nobody beside you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something at work is bothering you enough to consider this, and it deserves to be dealt with properly."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a reminder that HR and senior managers work for the company. They act quickly on a documented problem, and are apt to file anything else as a clash of personalities."
          close: "Your complaint will be harder to wave away with a record behind it. Start a dated log tonight, and show it to a union rep or a free workplace helpline. If you feel unsafe, report it at once."
  slacker:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          "yes": "Speak up about {{ person.obj }} not doing a fair share, and keep it to how the work is affected."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have plain facts to offer, and whoever is in charge may well not know them. From above, work that gets done looks the same no matter who did it."
          against: "Holding you back was {{ card.nom }}, the fear of being thought a telltale. But it {{ deed }}. Asking for the load to be shared fairly is an ordinary request, and it need not be an attack on anyone."
          close: "Talk about the workload, and nobody can fairly say you are telling tales. Note three recent times when {{ person.its }} share was left undone, and ask for ten minutes in private to sort out who does what."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, silence]
          almost: "Raise it, but first write down when {{ person.nom }} left work undone and what that meant for you."
          not-yet: "Wait to report {{ person.obj }} until you have a few clear examples of the work being left."
          "no": "Do not take it higher as a general grumble about {{ person.obj }}, with no examples to show."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You pull your weight, and it is fair to mind when the person next to you does not seem to."
          against: "The risk is {{ card.nom }}, which {{ deed }}. It warns of speaking on the day you have finally had enough. Weeks of patience come out as “always” and “never”, and whoever is in charge hears two people who do not get on."
          close: "A fair complaint deserves better evidence than a bad afternoon. Keep a note for a week of what lands on you, and if it feels comfortable, ask {{ person.obj }} to take one task back."
  rota:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Raise the rota{% if known %} with {{ person.obj }}{% endif %}, because it is reasonable to ask for a fairer share of the good hours."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your case is already in writing, on the schedule itself. Nobody has to take your word for who got which hours."
          against: "Holding you back was {{ card.nom }}, the fear of being labelled difficult. But it {{ deed }}. The bad slots tend to go to whoever has never objected, and the person drawing them up may honestly think you do not mind."
          close: "Asking politely for your turn does not make you a troublemaker. Catch the boss before the next rota is drawn up, show the pattern, and name the change that would help you most."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "Raise the rota{% if known %} with {{ person.obj }}{% endif %} once you have counted up your hours and have a swap to propose."
          not-yet: "Wait to speak{% if known %} to {{ person.obj }}{% endif %} about the rota until the next one is being planned."
          "no": "Do not just tell {% if known %}{{ person.obj }}{% else %}your boss{% endif %} that the rota is unfair, without saying what you want changed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been reliable through some unpopular hours, and that gives you every right to be heard."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for everyone else on the schedule. Each slot you are spared has to go to a colleague, and whoever draws it up hears “unfair” so often that the word has stopped working."
          close: "You will get further with numbers and a workable alternative. Go through the last few rotas, count how the worst slots were shared, and sketch a way of taking turns."
out:
  clarity:
    with: doubt
    why: "You have something definite to say, and you can put it plainly."
    for: "You are clear about what you know at first hand and what you only suppose, and that makes you easy to take seriously."
    against: "Any doubt about whether you are making a fuss can be put aside. If a colleague raised the same matter, you would think it reasonable."
    close: "So state it as simply as you would on that colleague's behalf. Ask for a quarter of an hour in private, and afterwards confirm in writing what was agreed."
  support:
    with: strain
    why: "You would be going into the conversation with people behind you."
    for: "You have someone who will take your side, hear you practise and ask afterwards how it went. That makes a manager's door much easier to knock on."
    against: "The worry that has built up around the subject is starting to lift. It weighed most when you could see nothing to do about it."
    close: "Sharing the plan will lighten it further. Try your opening sentence on that person, and then ask for a time to talk at work."
  warmth:
    with: silence
    why: "You can speak up without turning it into a battle."
    for: "You mean well by the place and want things to work, so even an unwelcome point is likely to sound like an attempt to help."
    against: "Keeping quiet no longer seems the only way to keep the peace. It is getting easier to say that something is wrong."
    close: "So say what you need to, in your usual friendly way. Request a short meeting, and give its subject in one line, so that nobody arrives on the defensive."
failed:
  haste:
    with: clarity
    why: "Your point deserves better than to be blurted out."
    for: "You have a clear grasp of the facts, and facts are what a manager can act on."
    against: "In the heat of the moment, everything comes out at once and in the wrong order. That lets a listener deal with how upset you seem, and leave the matter itself untouched."
    close: "So take a little time to get the facts in order. Write down what you want them to know, with any dates, and put the most important thing first."
  others:
    with: support
    why: "Much depends on who you tell."
    for: "You have support to draw on, whether a trusted colleague, a union or a level-headed friend outside."
    against: "Managers and personnel departments have the organisation to think of as well as you. Once you have spoken, other people decide who else is told and what happens next."
    close: "Start with somebody whose only concern is you. Go over the matter with them, and work out who should hear it and whether you want company in the room."
  doubt:
    with: steadiness
    why: "It is easy to wonder whether a thing is big enough to raise."
    for: "You are steady and not given to fuss, so a matter that keeps coming back to you has earned some attention."
    against: "When unsure, people tend to open with “It is probably nothing”. A busy manager will happily agree, and do nothing."
    close: "So keep a steady record, and you will feel surer of your ground. Make a private, dated note of each time the matter affects you, starting with those you remember."
  silence:
    with: clarity
    why: "A conversation like this goes best when it ends in a definite request."
    for: "You know your own mind, and with a little thought could say what a good outcome would look like."
    against: "It is tempting to leave the request unspoken, hoping that it is obvious. Then you get sympathy and thanks for mentioning it, and nothing changes."
    close: "So decide what you want, and be ready to ask for it plainly. Before any meeting, get it down to a dozen words."
  strain:
    with: warmth
    why: "Worrying about the conversation can be more tiring than having it."
    for: "You care about your work and about being fair to people, and that will be plain in whatever words you use."
    against: "It is easy to lie awake rehearsing, and imagine a worse reply each time. You could arrive so tense that even a simple question felt like an attack."
    close: "They will hear that you mean well, so you can stop rehearsing. Put three points on paper, and consider whether you would find them easier to send in writing."
  ideal:
    with: openness
    why: "One conversation may not settle the whole thing."
    for: "You are flexible, and can recognise a useful answer even when it is unexpected."
    against: "In the perfect version, they understand at once and put it right that day. Real managers say that they will look into it, and you might take that for defeat and drop the subject."
    close: "So be open to an answer that is only a start. Decide what first step you would accept, and by what date you would want to hear more."
