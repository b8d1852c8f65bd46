# Whether a routine appointment, such as the dentist, will go all right. It speaks only of the visit, never of findings, and never discourages going.
quick: true
"yes": "Your appointment looks like being easier than you expect."
almost: "The appointment should be manageable, with perhaps one uncomfortable moment."
not-yet: "You may not relax until the appointment is over, but it is worth keeping."
"no": "The appointment may be a bit of a chore, but do keep it."
dated: "You may have the appointment comfortably behind you {{ time }}."
undated: "The cards name no day for the appointment, so go by your booking."
open:
  what-ahead:
    out: "The appointment should be simpler than you are imagining."
    failed: "The appointment may be a bit of a chore, but it is worth keeping."
whole:
  out:
    - helps: [support, steadiness]
      hinders: [doubt, strain]
      "yes": "The appointment should go smoothly, and be less of an ordeal than you expect."
      lead: "Expect a few nerves in the waiting room, and a visit that is soon over."
      for: "For you is {{ card.nom }}, which {{ deed }}: practised hands. What is a big event in your week is an ordinary morning for the person you are seeing, and they are used to nerves."
      against: "Against you was {{ card.nom }}, the dread beforehand, which often lasts far longer than the visit. But it {{ deed }}, so you should feel calmer once you are there."
      close: "You will be in good hands, so all you have to do is turn up. Any results are for them to tell you, so take your questions to the appointment on a piece of paper. Plan something nice for afterwards."
  failed:
    - helps: [clarity, support]
      hinders: [delay, doubt]
      almost: "The appointment should go well enough, though it may take longer than you would like."
      not-yet: "You may not get everything settled in one appointment, but it is still worth going."
      "no": "The appointment may not go as smoothly as you would like, but do keep it."
      lead: "Expect some waiting and a few questions at the appointment, and leave any findings to the person you see."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for being prepared. You are thinking about this ahead of time, so you can arrive with everything that you need."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: appointments run to somebody else's clock. You may wait a long time and then feel rushed, and forget what you meant to ask."
      close: "You cannot stop them running late, but you can make your minutes count. Write down your main question, check what you have to bring, and leave the next hour free. If you are nervous, tell them at the start."
details:
  results:
    signs: ["waiting on|for ... results"]
    warning: "The cards cannot see test results, and would not guess at them."
    note: "Ask when and how you will be told, and ring if that day passes, since waiting is easier with a date."
  tattoo:
    signs: ["tattoo, piercing"]
    "yes": "It should hurt less than you are imagining."
    almost: "It will sting, but it looks well within what you can manage."
    not-yet: "You may not relax until the first few minutes are over."
    "no": "It may well hurt, but you can ask for a break at any time."
    note: "Most people find the first minute the worst, because after that they know what it is."
    counsel: "Eat a proper meal beforehand, leave alcohol alone, and tell the artist if this is your first."
    avoid: [failed.silence, failed.others, failed.past, out.clarity]
  pressure:
    signs: ["blood pressure"]
    "yes": "The check should be easy enough, though only the cuff can give you the numbers."
    almost: "The check should be manageable, though only the cuff can give you the numbers."
    not-yet: "The cards cannot read blood pressure, so keep the appointment and see."
    "no": "The cards cannot tell you the reading, so do go and have it taken."
    note: "Nerves alone can push a reading up, and it is quite usual to ask for a second one."
    counsel: "Arrive early enough to sit quietly for five minutes before your blood pressure is taken, and bring any readings from home."
    avoid: [failed.past, failed.delay]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "Your blood pressure check should go calmly, though only the cuff can give you the numbers."
          lead: "Expect a short, routine blood pressure check, with a squeeze of the arm and a chance to ask questions."
          for: "For you is {{ card.nom }}, which {{ deed }}: being in practised hands. Whoever takes your blood pressure sees nervous arms all day, and knows to allow for them."
          against: "Against you was {{ card.nom }}, the effort of trying to relax on command, which has never relaxed anyone. But it {{ deed }}, so the nerves should ease once you are in the chair."
          close: "There is nothing you have to achieve at this appointment except sitting still. Arrive ten minutes early so that you are not measured fresh from the stairs, wear a loose sleeve, and say if you feel tense."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, haste]
          almost: "The blood pressure check should be manageable, though you may need a few minutes to settle first."
          not-yet: "Your blood pressure check may take more than one reading, which is quite usual."
          "no": "The cards cannot tell you your blood pressure, so do go and have it taken, nerves and all."
          lead: "You may feel tense at the blood pressure check, and it will help to say so at the start."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Having it checked is the useful thing, whatever the figure, because then you and the nurse have something to go on."
          against: "Against you is {{ card.nom }}, which {{ deed }}: treating the cuff like an exam. You watch the screen, try to read the nurse's face and forget to breathe. Nerves alone can nudge a reading up."
          close: "An accurate reading will do you more good than a flattering one. Ask to sit for five minutes first, with your feet flat on the floor, and whether a second go or some readings at home would be useful."
  sign-off:
    signs: ["sign me off, signed off, sick|fit note"]
    "yes": "You look likely to get a fair hearing from the doctor."
    almost: "The doctor should hear you out, if you say how it really is."
    not-yet: "It may take more than one talk with the doctor, so do go."
    "no": "The cards cannot say what the doctor will decide, but do go and ask."
    note: "Doctors are asked about time off every day, and it helps them to hear about your worst days as well as today."
    counsel: "Write down how your sleep, appetite and work have been affected, and ask the doctor directly about time off."
    avoid: [failed.past, failed.delay, failed.means, out.steadiness]
  needles:
    signs: ["needle~, blood test~, jab~, injection~, vaccin*, giving|give blood, bloods, flu shot"]
    "yes": "The needle looks like being less of an ordeal than you expect."
    almost: "The needle should be manageable: one sharp moment, and done."
    not-yet: "You may not relax until you are rolling your sleeve back down, but it is worth going."
    "no": "You may not enjoy the needle, but it is brief, so do go."
    note: "Look the other way, and if needles ever make you faint, ask to lie down for it."
    counsel: "Tell them how you are with needles before you sit down, and stay seated for a few minutes afterwards."
    avoid: [failed.silence, failed.others, failed.means]
  long-gap:
    signs: ["dentist & years|ages|yrs"]
    "yes": "Going back to the dentist looks like being easier than you expect."
    almost: "The dentist should be manageable, with perhaps one uncomfortable moment."
    not-yet: "You may not relax until you are out of the chair, but it is worth going."
    "no": "The dentist may be a bit of a chore, but do go."
    unless: ["<number> years old"]
    note: "Dentists see people after a long gap every day, and are mostly just pleased that they came."
    counsel: "Tell the dentist at the start how long it has been, and ask to hear the plan before anything is done."
    avoid: [failed.means, failed.delay]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, delay]
          "yes": "Going back to the dentist after so long should be much easier than you expect."
          lead: "Expect the dentist to have a look round, tell you plainly where things stand and skip the lecture."
          for: "For you is {{ card.nom }}, which {{ deed }}: you will be nothing new to them. Dentists see people after a long gap every day, and are mostly just pleased that they came."
          against: "Against you was {{ card.nom }}, the embarrassment that has grown with each year of not going. But it {{ deed }}, and should be gone by the time the chair tilts. Only the dentist can say what your teeth need, but a first visit is mainly looking and counting."
          close: "Once you are through the door, you will have done the part that took years. Say, “It's been a long time and I'm nervous,” and agree that a raised hand means stop."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, delay]
          almost: "The dentist should be all right after so long, apart from a bad ten minutes in the waiting room."
          not-yet: "It may take more than one visit to feel easy about the dentist again, so do make a start."
          "no": "Going back to the dentist may not be much fun, but it is well worth keeping the appointment."
          lead: "The hardest part of seeing the dentist after so long is likely to be the dread beforehand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are facing it, and you stay in charge throughout. Nothing gets done without being explained and agreed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have had years in which to imagine this. That is time enough to invent both a mouthful of disasters and a dentist who calls colleagues in to look. No card can see your teeth, and nor can your imagination."
          close: "Whatever the dentist says will be easier to deal with than not knowing. Tell reception that you are anxious, take headphones, and ask for any next steps and prices in writing."
  findings:
    signs:
      - "need ... filling~|crown|glasses|extraction, find anything|something, cavit*, braces off"
      - "braces be|come|coming off, need ... root canal, need ... tooth|teeth out|pulled, any fillings, tooth decay"
    "yes": "The visit should be easier than you expect, though only the expert can say what you need."
    almost: "The visit should be manageable, though only the expert can say what you need."
    not-yet: "You will not know what you need until they have looked, so keep the appointment."
    "no": "The cards cannot tell what you will need, so go and let the expert look."
    counsel: "If any treatment is suggested, ask to be shown why, what it would cost and how soon it needs doing."
    avoid: [failed.means, failed.delay, failed.past]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, delay]
          "yes": "The visit should be easier than you expect, though only the dentist can say what your teeth need."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being in practised hands. A dentist looks into twenty mouths a day, and yours is unlikely to be the one they talk about at home."
          against: "Against you was {{ card.nom }}, the guessing beforehand, most of it done with your tongue. But it {{ deed }}. A few minutes in the chair will replace all that with an actual answer."
          close: "You will feel better for knowing, whatever the dentist says. Keep the appointment, and ask what comes next and how long it will take before you get out of the chair."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, ideal]
          almost: "The dentist's visit should go smoothly enough, though you may not get every answer on the day."
          not-yet: "You will have to wait for the dentist to tell you, because the cards cannot see your teeth."
          "no": "The cards cannot promise the answer you want from the dentist, so go and let the expert look."
          for: "{{ card.nom }}, which {{ deed }}, stands for having someone to ask. Teeth are easiest to look after when they are seen regularly, so going is already the right move."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is having your heart set on one answer. Teeth keep their own schedule, and are not impressed by a burst of perfect brushing the night before."
          close: "Go to the dentist ready to hear a plan, and you are less likely to be disappointed. Write down your questions about timing and cost, since they are hard to ask with your mouth open."
  taking-child:
    signs: ["my <number> year|yr old, taking|take my son|daughter|toddler|kid|child|baby"]
    "yes": "Your child's appointment looks like being easier than you expect."
    almost: "Your child's appointment should go well enough, with perhaps one wobble."
    not-yet: "You may not relax until your child's appointment is over, but it is worth keeping."
    "no": "Your child's appointment may take some coaxing, but do keep it."
    note: "Children take their cue from the grown-up, so a matter-of-fact voice is the best thing that you can bring."
  smear:
    signs: ["smear, pap, cervical screening"]
    "yes": "Your smear test looks like being easier than you expect."
    almost: "Your smear test should be manageable, with perhaps one uncomfortable moment."
    not-yet: "You may not relax until the smear test is over, but it is worth going."
    "no": "The smear test may be a bit of a chore, but do go."
    note: "It usually takes only a few minutes, and you can ask them to stop at any point."
    counsel: "Wear something easy to change out of, and remember that you may ask for a smaller speculum or a chaperone."
    avoid: [failed.others, failed.silence]
  which:
    names:
      the root canal: "root canal"
      the filling: "filling, tooth filled"
      the eye test: "eye test|exam, optician*"
      the fitting: "fitted, fitting"
      your visit to the hygienist: "hygienist, scale and polish"
      your visit to the orthodontist: "orthodontist"
      your visit to the dentist: "dentist, dental"
      your visit to the doctor: "gp, doctor~"
      the check-up: "checkup, check up"
      your appointment at the bank: "bank"
      the extraction: "extraction, tooth out|pulled"
      the piercing: "pierced, piercing"
      the tattoo session: "tattoo"
      the hair appointment: "hair appointment, hairdresser"
      the waxing: "wax, waxing"
      the hearing test: "hearing test"
      the passport appointment: "passport appointment"
      your visit to the DMV: "dmv, real id"
      your visit to the vet: "vet, vets"
      your visit to the physio: "physio"
      your visit to the optician: "optician~, optometrist"
      your visit to the podiatrist: "podiatrist, chiropodist"
      your visit to the job centre: "job centre, jobcentre"
      your appointment at the embassy: "embassy, consulate"
      your meeting with the accountant: "accountant"
      your meeting with the solicitor: "solicitor"
    "yes": "{{ it | capitalize }} looks like being easier than you expect."
    almost: "{{ it | capitalize }} should be manageable, with perhaps one uncomfortable moment."
    not-yet: "You may not relax until {{ it }} is over, but it is worth going."
    "no": "{{ it | capitalize }} may be a bit of a chore, but do go."
    counsel: "At the start of {{ it }}, ask what will happen and how long it will take, and plan something nice for afterwards."
    failed:
      strain:
        with: support
        why: "The hours before {{ it }} are likely to be worse than the thing itself."
        for: "You will be with someone who does this all day, and who is used to nervous people."
        against: "Worry makes you sit through {{ it }} several times in advance. By the real one, your shoulders are up round your ears."
        close: "So hand some of it over. Say as you go in that you are a little nervous, and agree that a raised hand means a pause."
      doubt:
        with: clarity
        why: "Not knowing what {{ it }} will involve is most of the discomfort."
        for: "You can ask a plain question, and they will be glad to answer it."
        against: "Uncertainty makes every pause and every murmur sound significant. Mostly it is only somebody concentrating."
        close: "So ask to be told each step before it happens. Before you leave, find out whether there is anything to do next, and write it down."
      delay:
        with: openness
        why: "The waiting room may be the longest part of {{ it }}."
        for: "You can lose yourself in a story or a puzzle, even in a plastic chair."
        against: "Waiting gives the imagination too much room. Clinics run late, and ten idle minutes can undo a calm morning."
        close: "So take something good to listen to. Keep the hour after {{ it }} free, and put a small treat in it."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to be easier than you expect, and soon over."
          lead: "{{ it | capital }} should be fairly uneventful, with the waiting room as the worst part."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being in practised hands. What is an event in your week is routine in theirs, and they have seen far more nervous people than you."
          against: "Against you was {{ card.nom }}, the dread that builds as the time gets nearer. It {{ deed }}, so it should lift once your name is called. You have probably sat through this several times already in your head."
          close: "{{ it | capital }} will go more easily if you let them know how you feel. Say so at the start if you are nervous, and plan something nice for afterwards."
      failed:
        - helps: [support, clarity]
          hinders: [strain, delay]
          almost: "{{ it | capital }} should go all right, apart from an awkward minute or two."
          not-yet: "{{ it | capital }} may take longer than you planned, so leave yourself time."
          "no": "{{ it | capital }} may be a bit of a chore, but it is well worth going."
          lead: "{{ it | capital }} looks more tiresome than terrible, and you will be glad to have it done."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your say in the matter. You can ask what is happening, or ask for a pause, and nobody will think you difficult."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the tension of sitting and waiting your turn. Nerves make minutes longer, and they wipe out whatever you had meant to ask."
          close: "You do not have to enjoy {{ it }}, only turn up for it. Write your questions on your phone, and bring something to listen to in case they are running late."
out:
  steadiness:
    with: strain
    why: "The visit asks only that you turn up and take it a minute at a time."
    for: "You are steadier than you feel. You have sat through uncomfortable things before, and gone on with your day afterwards."
    against: "Any dread should wear itself out. Once things begin, there will be instructions to follow and much less room for imagining."
    close: "So rely on your steadiness for the short time that it is needed. Breathe out slowly when you sit down, and have a small treat planned for later."
  support:
    with: doubt
    why: "You will be with people for whom this is an ordinary part of the day."
    for: "You have their training and experience on your side, and you are not expected to know anything in advance."
    against: "The uncertainty is nearly over. Whatever you have been wondering about, you will soon be in front of someone who can answer it properly."
    close: "So hand your questions to the person who is there to help. Before you leave, ask whether there is anything to do next, and write down the answer."
  clarity:
    with: delay
    why: "Much of the effort was in deciding to go, and you have done that."
    for: "You are sensible, and can see that a short appointment is a fair price for having the thing attended to."
    against: "The waiting is coming to an end. A date in the diary can nag for far longer than the visit itself will take."
    close: "Your good sense is about to get this off your mind. Set a reminder for when to leave, and if another visit is needed, book it while you are there."
failed:
  strain:
    with: support
    why: "The hardest part of the visit is likely to be the worrying beforehand."
    for: "You will have help in the room. The people there see nervous visitors every day, and know how to make things easier."
    against: "Worry takes you through the whole appointment several times before it starts. You arrive tense, and every ordinary sound and pause seems to mean something."
    close: "So let them help with the nerves as well. Say at the start if you are anxious, and agree on a signal for when you would like a pause."
  silence:
    with: clarity
    why: "What you get from the visit depends on whether you say what you came to say."
    for: "You know your own situation better than anyone, and can describe it plainly when you have a moment to think."
    against: "When somebody busy asks how things are, it is very easy to say “fine”. The real question comes back to you on the way home."
    close: "Do your clear thinking beforehand, while nobody is waiting. Write down what you want to mention, and have the note in your hand when you go in."
  delay:
    with: openness
    why: "The waiting may try you more than anything that happens once you are called."
    for: "You are easily interested, and a good story or puzzle can take you out of almost any room."
    against: "Appointments often run late, and there is little to do but watch the door. Twenty idle minutes can make you nervous even if you arrived calm."
    close: "So give your curiosity something to do while you wait. Bring something absorbing to read or listen to, and leave some slack in your plans for afterwards."
  past:
    with: clarity
    why: "It is easy to expect a visit to be like the worst one that you remember."
    for: "You can say clearly what bothers you, and that is just what the person seeing you needs to know."
    against: "One bad experience, even a story of somebody else's, outlasts a dozen dull ones. A smell or a chair can bring it back before anything has happened."
    close: "Explain the old worry plainly, and this visit can be handled differently. Tell them which part you dislike most, and ask to be talked through it."
  means:
    with: steadiness
    why: "The likeliest nuisance is the business of getting there with everything that you need."
    for: "You are organised when you give yourself the chance, and this takes only a few minutes of it."
    against: "There is the journey, the right door, perhaps a form or a fee. Any of them can have you arriving out of breath and thinking about the wrong thing."
    close: "So do the organising early, and walk in with nothing else on your mind. Check the time and the address now, and put what you need by the door."
  others:
    with: warmth
    why: "Such a visit can be uncomfortable if you feel judged by an expert."
    for: "You are kind, and would never scold someone else for being less than perfect at looking after things."
    against: "It is easy to hear a brisk manner as disapproval, when it usually means a full diary. You can end up apologising when you meant to be asking."
    close: "Be as kind to yourself, and remember that turning up is the responsible thing. If you are given advice, ask which one change would help most."
