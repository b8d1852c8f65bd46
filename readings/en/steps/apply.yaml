# Whether to apply for a job or a place. What it is, and how near the closing date is, are not known.
doing: "applying"
"yes": "The cards are in favour of your putting in an application."
almost: "It is worth applying, once you have sharpened your case."
not-yet: "Hold your application back for one more careful look."
"no": "The cards lean against applying just now, though it is your choice."
advice: "Read the requirements again, and mark the ones that you can prove."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [doubt, ideal]
      "yes": "Apply. It is well worth a shot, so do not turn yourself down on their behalf."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your interest in the role. You read about it and could picture yourself there, and that comes through in an application."
      against: "Against you was {{ card.nom }}, the thought that they must want somebody better qualified. But it {{ deed }}. Requirements are often a wish list, and the person who is chosen seldom has everything on it."
      close: "You do not need to be the perfect candidate to be worth a look. Check the closing date, and jot down three things you have done that fit the role. Applying does not oblige you to accept."
  failed:
    - helps: [openness, support]
      hinders: [haste, doubt]
      almost: "Apply, but find out a bit more about the role first."
      not-yet: "Hold off applying until you know what the role is really like."
      "no": "Do not apply just now, while you know so little about the role."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you are keeping an eye out for something new, and that is how good chances get found."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of going by the title. You may not know the real hours or the dull parts yet, and a vague idea makes for a vague application."
      close: "It is worth a closer look, and someone on the inside can tell you whether it is worth applying. Note the closing date, so that you keep the choice. Then ask a person who has done the role what they wish they had been told."
    - helps: [steadiness, clarity]
      hinders: [means, strain]
      almost: "Apply, as long as you can set aside the time to do it properly."
      not-yet: "Wait to apply until you have a clear evening to give it."
      "no": "Do not apply in a rush, because a hurried application would sell you short."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you have to offer. You probably have more relevant experience than comes to mind at once."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a tired, last-minute form. The people reading it have never met you, and can only credit you with what you put down."
      close: "You may well be good enough, but a hurried form would not show it. Look up the deadline and see whether you can find two free hours before it. Begin by asking a friend what you should be boasting about."
details:
  forces:
    signs: ["navy, army, air force, raf, marines, military, enlist*"]
    warning: "Joining up is too long a commitment to settle with cards."
    note: "Finding out costs nothing. Ask about the minimum term, and talk to someone who has served and is not recruiting."
  interview:
    signs: ["go to the interview, cancel the|my interview, got a|an second? interview, interview or cancel"]
    "yes": "The cards are in favour of going to the interview."
    almost: "The interview is worth going to, with some questions of your own."
    not-yet: "Find out a little more before you decide about the interview."
    "no": "The cards are cool on this job, though an interview commits you to nothing."
    note: "An interview is your look at them as well, and you can still say no afterwards."
    counsel: "Write down your biggest doubt about the place, and if you go, ask about it and watch how they answer."
    avoid: [failed.haste, failed.means, failed.past, out.steadiness, out.support]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, strain]
          "yes": "Go to the interview. You do not have to be sure about the job to hear them out."
          for: "For you is {{ card.nom }}, which {{ deed }}: the chance to look them over. People who do not desperately want a job tend to interview very well, and to ask the questions that they really want answered."
          against: "Against you was {{ card.nom }}, the feeling that turning up is a kind of promise. But it {{ deed }}, and you can go without guilt. They are seeing several people whom they will not hire, and it is not keeping them awake."
          close: "An hour in the room will settle your doubts one way or the other. Take your two biggest reservations to the interview as questions, and decide afterwards."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          almost: "Go to the interview, but first ask about the one thing that could rule the job out."
          not-yet: "Hold off confirming the interview until you know the pay and what the job really involves."
          "no": "Do not sit through the interview if nothing they could say would make you want the job."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody wants to meet you, which is good to know, and you are free to be choosy about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your lack of enthusiasm may have a reason. An interview costs more than its hour, and it is surprisingly easy to be flattered, one round at a time, into a job that you never wanted."
          close: "Work out what would make this job worth having, and you will know whether to go. Ask about that by email, and if you decide against the interview, tell them promptly and with thanks."
  step-up:
    signs: ["throw~ my hat"]
    note: "Putting your name forward tells people that you are ready for more, and they remember it whoever gets the post."
    counsel: "Write down three things that you would do in your first year in the post, and see whether they excite you."
    avoid: [failed.means, failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          "yes": "Put your name forward for the bigger role, because you look readier to lead than you feel."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the responsibility you already take without a title. Other people tend to notice who they turn to when something needs sorting out."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the thought “Who am I to be in charge?” It is getting quieter. Whoever held the role before had also never done it until the first morning."
          close: "You only have to be ready to learn the role, and standing for it shows people that you are. Note down two occasions when you took the lead, and build your case on those."
      failed:
        - helps: [openness, support]
          hinders: [strain, ideal]
          almost: "Go for the bigger role, once you have asked someone who has done it what it really involves."
          not-yet: "Wait before putting your name forward, until you are sure that you want the duties with the title."
          "no": "Do not go for the bigger role just because it seems the expected next step."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can picture yourself taking on more, and that ambition will keep for as long as you need it to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the part of leading that nobody sees. Other people's problems become yours, and you may get less time for the very thing you were good at."
          close: "Being able to do the role does not oblige you to want it. Find out the deadline, then ask someone who has held it to describe their worst week. Notice whether you feel interested or just tired."
  half:
    signs:
      - "half the boxes|requirements|criteria, half qualified, not qualified, underqualified, years experience, not meet, not tick"
      - "percent qualified, 50|60|70|80 qualified, unqualified, under qualified, not fully|quite|really qualified, no experience, not enough experience, not have the|enough|a experience|degree|qualifications, not tick, lack the experience|qualifications, missing ... requirements, out of my league, bit of a stretch, only meet, wants|want a degree"
    note: "Employers ask for more than they expect, so sorting the essential from the desirable may leave you closer than you think."
    counsel: "Beside each requirement that you lack, write the nearest thing that you have done, and lead with the ones that you meet."
    avoid: [failed.past, failed.ideal, failed.means]
    failed:
      doubt:
        with: support
        why: "Whether you are qualified enough is for them to judge, and they may be less strict than you."
        for: "Someone who has seen you work could probably tick boxes for you that you left empty."
        against: "Doubt reads the list and sees only the gaps. An application written in that mood spends its first paragraph apologising."
        close: "So borrow a fairer eye before you decide. Go through the requirements with that person, and count anything close as a half."
      others:
        with: openness
        why: "You may be up against people who tick more boxes, so you need a different reason to be chosen."
        for: "You are willing to learn, and an example of having learnt something fast can stand in for a missing year."
        against: "The other applicants are the obstacle. On a quick first reading, the closest match to the list tends to go through."
        close: "So find that example before you write. Put it near the top, beside the requirement that you most obviously lack."
      means:
        with: clarity
        why: "It matters less how many requirements you lack than which ones."
        for: "You can read an advertisement closely, and tell what the job needs from what someone hoped for."
        against: "A few conditions may be fixed, such as a licence or a certificate. No amount of good writing gets round those."
        close: "So find out before you spend an evening on the form. Ask the named contact which points are essential, and apply if you have those."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "Apply for the job, even though you do not tick every box."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of the job that you can already do, and your record of picking things up. Employers hire on that all the time."
          against: "Against you was {{ card.nom }}, the list of requirements. It {{ deed }}, so do not be too awed. Such lists are written by several people each adding a wish, and the person described would want more money."
          close: "What you can offer may well outweigh what you lack, and that is for the employer to judge. Take the three duties that matter most, and give a true example for each, without apologising for the rest."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Apply, once you have checked that the requirements you lack are not the essential ones."
          not-yet: "Before you apply, ask the employer how firm those requirements really are."
          "no": "An application that skates over the missing requirements is unlikely to get far."
          for: "{{ card.nom }}, which {{ deed }}, is your ambition. You are looking at a job that would stretch you, and that is the right direction to look."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the first sift. Some requirements are wishes and some are rules, and whoever has two hundred forms to read starts with the rules."
          close: "Being keen can make up for a missing wish, but seldom for a missing essential. Mark each requirement as have, nearly or not yet, and send the recruiter one question about the biggest gap."
  rewritten:
    signs: ["rewrit*, redraft*, just submit|send"]
    "yes": "The cards think that it is ready to send."
    almost: "Send it, after one last read for slips."
    not-yet: "Sleep on it once more, but change as little as you can."
    "no": "The cards would have one other person read it before it goes."
    note: "Past a certain point, further changes mostly make it different instead of better."
    counsel: "Read your latest draft aloud once, mend only what you trip over, and call that version the last."
    avoid: [failed.haste, failed.ideal, failed.past, out.steadiness]
  again:
    signs: ["rejection~, rejected, try again, reapply"]
    note: "Another try is worth most when something in it has changed, so ask for feedback first."
    counsel: "Before another attempt, ask what stood between you and a place last time, and whether a year could change it."
    avoid: [failed.haste, failed.means, out.steadiness]
  internal:
    signs: ["internal, my boss, team lead, promotion"]
    note: "A manager takes the news far better from you than from somebody else, and even a near miss marks you as ambitious."
    counsel: "Ask your manager for ten minutes, say that the role interests you, and find out what would make you a strong candidate."
    avoid: [failed.means, failed.past]
  old-job:
    signs: ["job back, old job|company"]
    note: "Employers often like a known face, so the real question is whether your reason for leaving has gone."
    counsel: "Have a coffee with someone who still works there, and find out what has changed before you ask to return."
    avoid: [failed.means, failed.others, failed.haste, out.steadiness, out.support]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, past]
          "yes": "Ask about going back to your old job. You are likely to get a warmer reception than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}: they know your work. To an employer, someone who needs no training and already knows where everything is kept comes as a great relief."
          against: "Against you was {{ card.nom }}, the embarrassment of returning after saying your goodbyes. But it {{ deed }}, and that would last about a morning. There will be one joke about the leaving card, and then somebody will need help with the printer."
          close: "A moment's awkwardness is a small price for finding out if the door is open. Send a short, friendly note to your old manager, and give up nothing that you have until there is an offer in writing."
      failed:
        - helps: [support, clarity]
          hinders: [past, ideal]
          almost: "Ask for your old job back, but first find out whether your reason for leaving has gone."
          not-yet: "Wait a few weeks before asking for your old job, and see if you still miss it."
          "no": "Do not go back to the old job just because it looks good from where you are now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that place from the inside, and you probably know someone who will tell you honestly how it is now."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: memory has been tidying up. It has kept the nice colleagues and the feeling of knowing what you were doing, and mislaid the things that you used to say on the way home."
          close: "Check the old job against the facts before you ask for it. Write down why you left, then have a coffee with a former colleague and go through the list."
  television:
    signs: ["love island, reality show|tv, go on tv, bake off, big brother"]
    note: "The form is harmless fun, but being known lasts longer than the series, so think about that part."
    counsel: "Read what two former contestants say about the year afterwards, and see whether you still fancy it."
    avoid: [failed.means, failed.past, failed.doubt, out.clarity]
  blot:
    signs: ["written up, fired, sacked, criminal record"]
    note: "One blot seldom decides things, if you can say briefly what you learnt from it."
    counsel: "Prepare two sentences on what happened and what you have done since, and use them only if you are asked."
    avoid: [failed.ideal, failed.haste]
  less-pay:
    signs: ["half the money, less money|pay, pay cut"]
    note: "Try living on the lower figure for a month, and you will know what the change would cost."
    counsel: "Spend an hour watching the new place at work, and ask yourself whether those days would be worth the difference in pay."
    avoid: [failed.haste, failed.doubt, failed.past, out.clarity]
  dream:
    signs: ["lighthouse, ranger, dream job, always wanted, so often"]
    note: "An advert that catches your imagination is telling you something, and applying is not yet accepting."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          "yes": "Apply for the dream job. Anything that has caught your imagination this firmly deserves a letter."
          for: "For you is {{ card.nom }}, which {{ deed }}: how much you want it. You scroll past hundreds of jobs without a flicker, and enthusiasm like this is very hard to fake in an application."
          against: "Against you was {{ card.nom }}, the feeling that such jobs are for other people. But it {{ deed }}, and you can be less sensible for an evening. Somebody is going to get it, and they too will have started by reading the advert and feeling ridiculous."
          close: "Applying costs you an evening, and you need only decide about your life if they say yes. Check the closing date, and open your letter with the practical thing that you would bring to the job."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Apply for the dream job, but first find out what an ordinary day in it is like."
          not-yet: "Take a few days before applying for the dream job, if the closing date allows, and look at the practical side."
          "no": "Do not apply for the daydream version of this job. Get to know the real one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This longing is telling you something true about what you want more of, whether or not this is the post to supply it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: in your mind it is always a fine day there. Dream jobs have rotas, drains and paperwork like any others, and often pay less because so many people are dreaming of them."
          close: "If you still want it after hearing the worst, you will write a far better application. Ask someone who does the job about its dullest week, and check that you could live on the pay."
  close:
    signs: ["my ex works, kids school"]
    note: "Work and private life would be under one roof, so picture that on an ordinary bad day."
    counsel: "Ask someone who works there how they keep home and job apart, before you fill in anything."
    avoid: [failed.past, failed.doubt]
  deadline:
    signs: ["deadline, midnight, closes"]
    note: "A decent application that arrives beats a splendid one that does not."
    counsel: "Check the exact hour at which it closes, and set your own deadline two hours before that."
  reach:
    signs: ["oxford, cambridge, harvard, nyu, ivy, long shot, bother"]
    note: "A long shot costs only the form, so long as you have safer choices beside it."
    counsel: "Give the long shot one good evening's work, and give the same to a choice that you are surer of."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "Do apply. It is a long shot for everybody, and you are entitled to take yours."
          for: "For you is {{ card.nom }}, which {{ deed }}: the nerve to aim high. Famous places are full of people who nearly did not apply, and who spent their first month expecting to be told of a mistake."
          against: "Against you was {{ card.nom }}, the idea that it is meant for some other kind of person. But it {{ deed }}, and the name should loom less large. They employ people to do the turning down, and you need not do it for them."
          close: "A few evenings on the application is a fair price for never having to wonder. Check the requirements and the deadline, start a rough draft, and keep some likelier choices beside it."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, others]
          almost: "Send in the long-shot application, once you have some safer ones lined up beside it."
          not-yet: "Hold the application until you have checked what they look for and made your case stronger."
          "no": "Do not apply for the famous name alone, or pin all your plans on it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ambitious enough to consider it, and the work of preparing would improve every other application that you make."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the dazzle of the name. Places like that turn away excellent people by the thousand, and they already know that they are prestigious, so saying so will not set you apart."
          close: "A long shot is worth taking when you know why that place in particular. Write three reasons that leave out its reputation, and ask someone who knows your work how you compare with the requirements."
out:
  clarity:
    with: doubt
    why: "You have a better case than you give yourself credit for."
    for: "You can say clearly what you have done and why it is relevant, which is all that a tired reader wants from an application."
    against: "Any doubt over whether you tick every box is easing. Such lists describe a wish, and the person chosen seldom matches all of it."
    close: "So state your case plainly, and let them judge whether it is enough. Draft the opening paragraph today, with your strongest example in the first sentence."
  steadiness:
    with: delay
    why: "All that it takes is a few hours of ordinary work."
    for: "You are good at keeping on once you have started, and any form can be done one box at a time."
    against: "Any urge to put it off is passing. You would be the same person on the closing date, only more rushed."
    close: "Since starting is the only hard part for you, make the start tiny. Open the form, fill in your name, and carry on for twenty minutes."
  support:
    with: others
    why: "You need not prepare it alone."
    for: "There are people who would gladly back you, with a reference or a second pair of eyes. Most are rather flattered to be asked."
    against: "The thought of the other applicants is losing its power to frighten. They are likely to be just as unsure as you."
    close: "So think less about your rivals and more about who could help you. Ask one person today whether they would read your draft before it goes."
failed:
  haste:
    with: clarity
    why: "The main risk is writing in a rush and sounding like everybody else."
    for: "You read clearly and can pick out what is really being asked for, even in a page of official wording."
    against: "In a hurry, it is easy to reach for phrases that fit any opening. Whoever reads them will have met the same ones all morning."
    close: "So do your careful reading before you do any writing. Underline the three things that they most want, and see whether you have a real example for each."
  doubt:
    with: support
    why: "You may be a harsher judge of yourself than they would be."
    for: "You have people on your side who remember your successes better than you do, and can name them without blushing."
    against: "When you doubt yourself, you notice only the requirement that you lack. Written in that mood, the application would read like an apology."
    close: "A friend can remind you what you are good at. Show one of them the requirements, and have them tick the ones you meet."
  means:
    with: steadiness
    why: "The paperwork has to be right before anybody will consider you."
    for: "You are methodical when it counts, and can work down a dull list without skipping to the end."
    against: "The practical side takes longer than it looks, with certificates to find and referees to ask. A single missing item can rule out an excellent candidate."
    close: "Be methodical about the documents before you work on the wording. Copy out the conditions and the closing date, and check that you can supply everything in time."
  others:
    with: warmth
    why: "You would be one of many, and they need a reason to remember you."
    for: "When you care about something it shows in the way you talk about it, and that is hard for anyone to copy."
    against: "The other applicants will be just as hardworking and enthusiastic on paper. If you try to sound as a candidate should, you will sound exactly like them."
    close: "Saying what you really care about is how you would stand out. Try explaining aloud why you want this particular opening, and note it down."
  ideal:
    with: openness
    why: "It is easy to ask a great deal of an opening before you know what it would be like."
    for: "You are curious, and would rather find out how a place really works than go on admiring its description."
    against: "It is easy to picture a whole new life around one vacancy. Then the form becomes hard to write, and a refusal would hurt more than it should."
    close: "So be curious, and find out what the place is really like. Look for one first-hand account of it, and one other opening to compare it with."
  past:
    with: clarity
    why: "Any old disappointment could stop you from doing yourself justice."
    for: "You are honest enough to look at a disappointment and separate what you could improve from what was plain luck."
    against: "Anyone who has been turned down before is tempted to try a little less, so that it will hurt less. A half-hearted form then invites the same answer."
    close: "So look honestly at what you bring today. Name one thing that you can offer now and could not a year ago, and build your notes around it."
