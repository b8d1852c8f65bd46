# Whether to move to another team or department. The reason, and whether a move has been offered, are not known.
doing: "moving to another team"
"yes": "The cards are in favour of a move to another team."
almost: "A change of team looks promising, once you have sounded it out."
not-yet: "Wait a little before you commit yourself to another team."
"no": "As things stand, the cards do not favour this change of team."
advice: "Have coffee with someone on the other team, and ask about its worst week."
whole:
  out:
    - helps: [openness, support]
      hinders: [doubt, others]
      "yes": "Switch teams, because the change looks likely to do you good."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh start at very little risk. You get new work and a new manager, and you still know where the kettle is."
      against: "Against you was {{ card.nom }}, the worry that your present team will take it personally. But it {{ deed }}, and any awkwardness should be brief. People move desks all the time, and are forgiven by the next birthday cake."
      close: "You can try something new without falling out with anybody. Have a coffee with the other team's manager, and if you like what you hear, tell your own before somebody else does."
  failed:
    - helps: [openness, steadiness]
      hinders: [ideal, others]
      almost: "Switch teams, once you have heard from someone inside what it is really like."
      not-yet: "Wait to switch teams until you know exactly what your job there would be."
      "no": "Do not switch teams just because the other one looks happier from where you sit."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready for something different, and have a good name to take with you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: how little you can see of another team. You hear them laughing at lunch, and you are not copied in on their emails."
      close: "A move is only worth making if it changes the thing you want changed. Name that thing, then ask someone on the other team how it is there, and what their manager is like in a bad week."
details:
  desk:
    signs: ["my desk, desks"]
    "yes": "The cards are in favour of moving your desk."
    almost: "Move your desk, once you have a tactful reason ready."
    not-yet: "Wait a little before you move your desk."
    "no": "As things stand, the cards would leave your desk where it is."
    counsel: "Try working from another spot for a day, and if you ask to move your desk, mention only the light or the quiet."
    avoid: [out.openness, out.steadiness, failed.ideal, failed.others, failed.means]
  get-away:
    signs: ["get away from, moved off, clash*, bickering, my manager and i"]
    note: "Wanting to work with different people is a perfectly good reason, though not the one to put on the form."
    counsel: "Work out which team you would like to join and why, so that any request is about where you are going."
    avoid: [failed.silence, out.warmth]
  asked:
    signs: ["asked me, offered, wants me"]
    note: "Being asked for is the best way to arrive anywhere, and it gives you some say in the terms."
    counsel: "Ask to spend a day with the new team, and get the terms of the offer in writing before you answer."
    avoid: [failed.others, failed.haste, failed.doubt, failed.silence]
  guilt:
    signs: ["guilt*, short staffed"]
    note: "Staffing the team is your manager's job, and there would never be a month when your going was convenient."
  bored:
    signs: ["bored, boring, same ... years"]
    note: "Boredom usually means that you have learnt what a job had to teach."
  to:
    names:
      product: "product"
      design: "design"
      the data team: "data"
      marketing: "marketing"
      another ward: "ward~"
      another branch: "branch"
      head office: "head office"
      front of house: "front of house"
      sales: "to|into sales"
      engineering: "to|into engineering"
      finance: "to|into finance|accounts"
      HR: "to|into hr"
      operations: "to|into operations|ops"
      research: "to|into research"
      support: "to|into support"
      security: "to|into security"
      compliance: "to|into compliance"
      the legal team: "to|into legal"
      communications: "to|into comms|communications"
      procurement: "to|into procurement"
      training: "to|into training"
      the warehouse: "to the warehouse"
      the kitchen: "to|into the kitchen"
      the shop floor: "to the shop floor"
      the night team: "to nights"
      the day team: "to days"
      another department: "another|different|other department"
      another store: "another|different|other store"
      another office: "another|different|other office"
      the other team: "other|another|different team"
    unless: ["from _, our|my ward"]
    "yes": "The cards are in favour of the move to {{ it }}."
    almost: "The move to {{ it }} looks promising, once you have sounded it out."
    not-yet: "Wait a little before you commit yourself to {{ it }}."
    "no": "As things stand, the cards do not favour the move to {{ it }}."
    counsel: "Have a coffee with someone who knows {{ it }} from the inside, and ask what last Tuesday was like."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Put yourself forward for the move to {{ it }}, because the change looks likely to suit you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for learning something new without starting from nothing. In moving to {{ it }}, you take along all you know about how the place really works."
          against: "Against you was {{ card.nom }}, the awkwardness of leaving your present colleagues and being a beginner again. But it {{ deed }}. Teams get over a transfer in about the time it takes to sign the card."
          close: "A few awkward weeks are a fair price for work that interests you more. Have a coffee with someone who is there already, and ask what would make your case for {{ it }} strongest."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          almost: "The move to {{ it }} could suit you, but see the work up close before you ask."
          not-yet: "Wait on the move to {{ it }} until you know what the job is like from day to day."
          "no": "Do not move to {{ it }} just because it looks better from where you are now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You already have a job and a name there, so you can look into this at leisure and lose nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that other people's work always looks more interesting. You know every tedious corner of your own, and you have mostly seen theirs in passing."
          close: "Being on the inside, you can find out the dull parts before you choose them. Ask to shadow someone for a day, and find out why the last person left, before you decide about {{ it }}."
out:
  openness:
    with: past
    why: "You would get fresh work without the upheaval of a new employer."
    for: "You pick up new ways quickly, and you would arrive knowing how things are done elsewhere in the organisation, which makes a newcomer useful."
    against: "The habit of thinking that you belong where you started is wearing off."
    close: "So follow your curiosity, and find out more. Ask someone in the other team what they are working on, and where they are short of hands."
  warmth:
    with: others
    why: "You can transfer and stay on good terms with everybody."
    for: "You are easy to get along with, and people who have enjoyed working beside you will still be glad to hear from you afterwards."
    against: "The fear that colleagues will take it personally is passing. They would grumble for a week, and most would do the same in your place."
    close: "A friendly departure gives them very little to grumble about. When you raise the idea, begin with what you have gained here, and offer to show your successor the ropes."
  steadiness:
    with: doubt
    why: "What makes you good where you are would make you good there too."
    for: "Your dependable habits go wherever you do. Finishing things and keeping your word are valued in every department, and are noticed quite quickly."
    against: "The doubt about having to prove yourself all over again is easing, as you see how little of your ability depends on where you sit."
    close: "A few weeks of your usual work would be all the proof required. Ask whether the move could begin as a trial, with a date for reviewing it."
failed:
  ideal:
    with: openness
    why: "Other people's jobs tend to look better from the outside."
    for: "You are curious about how other people do things, and that gives you a natural excuse to go and look."
    against: "It is easy to picture the other team as perfect, since their tedious meetings happen out of sight. You could arrive expecting more than any team can give."
    close: "So be curious about what their dull days are like. Ask to sit in or lend a hand for a day, and choose an ordinary one."
  others:
    with: support
    why: "A transfer needs the consent of people with interests of their own."
    for: "You have well-wishers at work, and some of them know how such moves really get agreed."
    against: "One manager has to want you and another has to spare you. If either decides against it, you are left where you were, with everybody knowing that you tried to leave."
    close: "One of your well-wishers could tell you how both managers are likely to react. Ask someone you trust how the last transfer came about, and who had to be won over."
  haste:
    with: steadiness
    why: "A transfer requested after a bad day would look like running away from something."
    for: "You are known for steady work, and that reputation is the chief thing that another team would be taking on."
    against: "In the heat of the moment, you would explain the move by what is wrong where you are. Within one organisation, such remarks reach both teams by lunchtime."
    close: "So wait until you are calm, and make your case from your steady record. Write down what you would bring to the other team."
  doubt:
    with: clarity
    why: "It is not yet certain that a transfer would cure what bothers you."
    for: "You think clearly about causes, and can tell whether the trouble is a person, the work or the whole organisation."
    against: "While you are unsure, every good or bad day will sway you. You might also move, and find the same rules and the same pay waiting."
    close: "Once you know the cause, you will know whether moving would help. List what you want altered, and cross out anything that would be the same in every department."
  silence:
    with: warmth
    why: "It would be a pity if your manager heard about it from somebody else."
    for: "You are considerate about the people you work with, and would not want to leave anybody in the lurch."
    against: "It is tempting to say nothing, for fear of causing offence. Enquiries made in secret tend to come out, and then a reasonable wish looks like a plot."
    close: "So plan a considerate way to tell your manager yourself. Work out first how your duties could be handed over, and to whom."
  means:
    with: clarity
    why: "A transfer can change more of your terms than anybody mentions."
    for: "You have a clear eye for detail, and know which of your present arrangements you would be sorry to lose."
    against: "The paperwork gets little attention when the employer stays the same. Yet your hours or your leave may depend on an understanding with your present manager."
    close: "So go over the details as you would for a new employer. List what you rely on now, and ask which of it would be confirmed in writing."
