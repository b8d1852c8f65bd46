# Whether the asker's work is valued or noticed. The kind of work, and by whom, are not known.
"yes": "Your work is valued more than you are told."
almost: "Your work is noticed, though the credit lags behind it."
not-yet: "The full worth of your work has not sunk in yet."
"no": "For now, your work is getting less notice than it deserves."
dated: "Recognition for your work may come {{ time }}."
early: "A first word of thanks for your work may come {{ time }}."
undated: "The cards cannot say when your work will get its due."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [silence, doubt]
      "yes": "What you do is noticed, and valued more than anyone tells you."
      lead: "People seem to rely on what you do, and have simply forgotten to say so."
      for: "For you is {{ card.nom }}, which {{ deed }}: you can be counted on. People do know who makes their lives easier, and they often say so when that person is out of the room."
      against: "Against you was {{ card.nom }}, the lack of thanks, which can make anybody feel invisible. It {{ deed }}, so a word of credit may be on its way."
      close: "You are appreciated, even if you seldom get to hear it. Next time something that you did goes well, mention it in one cheerful sentence. When the thanks come, accept them without saying that it was nothing."
  failed:
    - helps: [steadiness, clarity]
      hinders: [silence, others]
      almost: "Your effort is probably noticed, but you may have to speak up to get the credit."
      not-yet: "Recognition for what you do may take longer than it should."
      "no": "Your effort is getting less notice than it deserves at the moment."
      lead: "What you do may be overlooked because you make it all run so smoothly."
      for: "On your side is {{ card.nom }}, which {{ deed }}. Your effort is real and it makes a difference, whether or not anyone is looking."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: people notice problems, and a job well done does not cause any. They enjoy the result and never wonder who saw to it."
      close: "You cannot make people notice, but you can tell them what you have done. Pick the person whose thanks would mean most. Mention one thing that took real effort, and say that it helps to hear when it has made a difference."
details:
  home-too:
    signs: ["home or|and at? work, work or|and at? home"]
    "yes": "What you do is valued more than you are told, at home and at work."
    almost: "What you do is noticed, though the thanks lag behind in both places."
    not-yet: "How much you do has not sunk in yet, at home or at work."
    "no": "For now, you are getting less notice than you deserve, at home and at work."
    note: "Going unseen in both places is wearing, because neither gives you a rest from the other."
    counsel: "Begin at home, by telling one person what you did today and that you would like it to be noticed."
    avoid: [failed.past, failed.others, failed.ideal, out.support]
  new-starter:
    signs: ["nobody has given me, nothing to do, forgotten i exist, weeks into my ... job"]
    "yes": "You have not been forgotten, and work should soon come your way."
    almost: "They know that you are there, but have not got round to you."
    not-yet: "They have not yet worked out how to use you."
    "no": "You may stay overlooked until you ask for something to do."
    note: "Newcomers are often left idle because everyone is too busy to explain, which is no judgement on them."
    counsel: "Ask the busiest person near you for one small job that you could take off their hands today."
    avoid: [failed.past, failed.strain, failed.ideal, out.steadiness, out.support]
  higher-up:
    signs: ["anyone|anybody above, higher ups, senior management|leadership, at the top"]
    note: "People further up know only what is passed along to them, and names tend to drop off on the way."
    counsel: "Ask to present your next finished piece of work yourself, even if it is only for five minutes."
    avoid: [failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, silence]
          "yes": "The people at the top look likely to notice your work, and to learn whose it is."
          lead: "Senior people will notice you through one good result that reaches them with your name on it."
          for: "Your results speak for you in {{ card.nom }}, which {{ deed }}. Senior managers miss a great deal, but when something keeps going well they tend to ask who is behind it."
          against: "Against you was {{ card.nom }}, the layers between you and them. With each report sent upwards, your work becomes a little more “the team's”. But the card {{ deed }}, so your name has a better chance of surviving the trip."
          close: "Work this good only needs to be seen first-hand. Next time something of yours is going to the higher-ups, offer to present it yourself, even for five minutes."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "The higher-ups may well notice your work, though it will take them longer to learn your name."
          not-yet: "Word of your work has probably not reached the people at the top yet."
          "no": "Senior management is unlikely to notice you while all your work reaches them through other people."
          lead: "The people at the top see mostly summaries, so getting noticed depends on your name being in one."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have real work to point to, and you know better than anybody what difference it has made."
          against: "{{ card.nom }}, which {{ deed }}, warns of the distance between your desk and theirs. People at the top hear mostly about totals and emergencies. If your part runs smoothly, you may have given them no reason to ask who runs it."
          close: "Your results deserve a wider audience, and they will need help to get upstairs. Put the best of them into three lines, with a figure if you have one, and ask your manager to send it up under your name."
  credit-taken:
    signs:
      - "take~|taking|took the? credit, take~|taking my ideas, get~ the credit|thank, steal*, stole"
      - "passed ... off as his|her|their own, passing ... off as, presented my work|idea|slides|report, put his|her name on, claimed my, claims my, got the credit|praise|glory, as his|her own"
    "yes": "The right people look likely to learn whose work it is."
    almost: "People are beginning to see whose work it is, though the credit lags behind."
    not-yet: "It has not yet sunk in whose work it is."
    "no": "For now, the credit is not reaching the right person."
    note: "It is galling to hear your work praised under another name, and a dated email is a quiet way of signing it."
    counsel: "Send your next idea to more than one person at once, and offer to present it yourself."
    avoid: [failed.ideal, failed.doubt, failed.past, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          "yes": "The right people look likely to find out whose work it really is."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing the work from inside. A borrowed idea can be presented, but at the second question everybody turns to the person who had it."
          against: "Against you was {{ card.nom }}, the louder voice that has been collecting the thanks. It is galling to hear your own work admired under another name. But the card {{ deed }}, so that should get harder to do."
          close: "You can claim your credit without accusing anybody. Send your next piece of work round yourself, with your name on it, and offer to talk people through it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "You should get some of the credit, but only if you start putting your name to things."
          not-yet: "It may be a while before the people above you realise whose work it is."
          "no": "As things stand, the credit for your work is likely to keep going to someone else."
          for: "{{ card.nom }}, which {{ deed }}, stands for the quality of what you do. Nobody bothers to take the credit for bad work."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the route that your work travels. Senior people thank whoever hands them a thing, and seldom wonder who was up late making it."
          close: "Good work will not speak for itself while somebody else is introducing it. Keep a dated list of what you have done, and ask to present the next piece in person."
  carrying:
    signs:
      - "carry*, carried, all the work, stayed late, hours i put, unpaid overtime, for no extra, for a mug"
      - "picking up the slack, pick up ... slack, covering for, two jobs|peoples, job of two|three, work of two|three, above and beyond, extra mile, extra hours|shifts|work, work weekends, holding ... together, bust* my, do everything at work"
    note: "The better you hold things together, the less anybody sees what would happen if you stopped."
    counsel: "List what you have been carrying beyond your own job, show your manager, and ask how it is going to be recognised."
    avoid: [failed.ideal, failed.doubt, failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, strain]
          "yes": "The extra that you carry at work has been noticed more than you are told."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a reputation. People know whose desk to go to when something has to be done, even if they forget to say so."
          against: "Against you was {{ card.nom }}, your own silence about what it takes. You make it look manageable, and they have been happy to believe you. But it {{ deed }}, so this is a good time to speak."
          close: "They value you, and now they need to be told what that should mean. List what you do beyond your job, and take it to your boss with one definite request."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, strain]
          almost: "Your boss probably knows that you do a lot, but is unlikely to reward it unasked."
          not-yet: "The extra work that you are doing has not been properly noticed yet."
          "no": "The cards would not count on your extra work being rewarded while you keep doing it for nothing."
          for: "{{ card.nom }}, which {{ deed }}, is your competence. You have proved that you can do a bigger job, and that is worth money here or elsewhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the trap of coping. Managers notice problems, and thanks to you they do not have any."
          close: "Working even harder will not get you seen, but a plain account might. Log your real hours for a fortnight, then ask your boss which should change, the workload or the pay."
  award:
    signs: ["employee of the month, award, shout out, shoutout"]
    "yes": "Some public recognition looks to be coming your way."
    almost: "You are in the running for some public recognition."
    not-yet: "Your turn for public recognition looks a little further off."
    "no": "The public praise may go elsewhere this time."
    counsel: "Send whoever chooses a two-line note of what you finished this month, since praise needs something to quote."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, silence]
          "yes": "You have a good chance of being the one singled out for recognition this time."
          lead: "Public recognition is likeliest to come through someone who has seen your work and speaks up for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the effort you have put in, which more people have noticed than have said so. Colleagues always know whose being there makes the day easier."
          against: "Against you was {{ card.nom }}, the way awards and mentions tend to go to whoever is most visible. But it {{ deed }}. Sooner or later the people choosing look round for someone who is overdue."
          close: "Your name could well be read out, and it is fine to want that. Pass on a recent result or a kind comment to your manager, so that it is fresh when the choice is made."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "You look to be in the running for recognition, though you may have to share the credit."
          not-yet: "Your turn for an award or a public thank-you may come a little later than this round."
          "no": "The award or the mention may go to someone else this time, however much you have earned it."
          lead: "Who gets the public praise depends a good deal on what the people choosing happened to see."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have work to be proud of, and it is natural to want that said aloud in front of people."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that praise follows the best story. Someone who rescues one bad day is easier to give a speech about than someone who has prevented twenty."
          close: "To get the recognition, you may need to help your manager see what you do. Note three things that went well because of you, and bring them to your next catch-up, where they could count for more than a certificate."
  underpaid:
    signs: ["underpaid, paid enough|fairly"]
    "yes": "Your work looks to be worth more than you are told."
    almost: "Your work is noticed, though the reward lags behind it."
    not-yet: "The full worth of your work has not sunk in yet."
    "no": "For now, your work may be getting less than it deserves."
    note: "Whether the pay is fair is something that a few job advertisements can tell you better than the cards."
    counsel: "Note the pay in three advertisements for work like yours, and ask how your own figure was arrived at."
    avoid: [failed.ideal, failed.doubt, failed.silence, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "Your pay is probably nearer the going rate than you fear, and you have every right to check."
          lead: "The doubt about your pay comes largely from not knowing what others get, and that can be put right."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what your job really involves, and that gives you something solid to hold a salary against."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the secrecy around pay. It need not keep you guessing much longer. When nobody names a figure, it is natural to give everyone else a rise in your head."
          close: "Real figures will tell you whether you are underpaid better than any card can. Look up three advertisements for work like yours, and ask for the pay range for your role. If there is a gap, you will have it on paper."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, means]
          almost: "Your pay may be roughly fair, but towards the low end for what you do."
          not-yet: "You cannot tell yet whether you are underpaid, because you have too few figures to compare."
          "no": "You may well be underpaid, and it is worth getting the figures to find out."
          lead: "Your pay may say more about the employer's budget than about what your work is worth."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the work you can point to, including any duties that never made it into your job title."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little anyone says about salaries. The employer knows what everybody earns and you know one number. Few firms ring up to mention that they could be paying more."
          close: "A suspicion about your pay is easy to brush off, and a comparison is much harder. Collect three salaries for the same work and put your duties beside them. A union or adviser can help if the gap looks unfair."
  passed-over:
    signs: ["and not me, passed over, safe pair of hands"]
    note: "Dependable people are sometimes left where they are because they are so useful there, which is a poor sort of compliment."
    counsel: "Ask what you would need to show in order to be chosen next time, and get the answer in writing."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [silence, others]
          "yes": "You should stop being passed over at work, once it is known that you want more."
          lead: "You have probably been passed over because you are so useful where you are, and seem content there."
          for: "For you is {{ card.nom }}, which {{ deed }}: your record. You can be given something and not thought about again, which is high praise from a manager, though a poor way of receiving it."
          against: "Against you was {{ card.nom }}, the way chances go to whoever is standing nearest with a hand up. But it {{ deed }}, and your turn looks closer. Those choices are often made in about ten seconds, with no comparison of merits at all."
          close: "With that record behind you, asking may be all that is missing. Name one thing coming up that you want, and tell your manager before it has been given to anyone."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "A better chance at work should come your way, but you will have to ask for it by name."
          not-yet: "You may be passed over once more before things change at work."
          "no": "Do not count on good work alone to stop you being overlooked."
          lead: "Being passed over probably has more to do with your manager's habits than with your ability."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep doing the job properly while the good things go elsewhere, and you are right to have noticed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the present arrangement suits everyone but you. Managers go back to whoever they picked last time, and the reward for taking the dull work without fuss is generally more of it."
          close: "Your manager needs a reason to break the habit, and a direct question supplies one. Ask, “What would I need to show to be picked next time?” Write down the answer, and agree when you will look at it again."
  boss:
    signs:
      - "boss, manager, supervisor"
      - "upstairs, management, higher ups, my team lead|leader, headteacher, director, ceo, bosses, leadership"
    "yes": "Your boss thinks more of your work than you are told."
    almost: "Your boss does notice, though the credit lags behind."
    not-yet: "The full worth of your work has not reached your boss yet."
    "no": "For now, your boss is noticing less than your work deserves."
    counsel: "Give your boss a short account of what you have done lately, and ask directly how it is seen."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          "yes": "Your boss values your work more than you get to hear."
          lead: "Your boss seems to rely on you without saying so, and would probably say more if asked."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being trusted to get on with things. From a busy manager, being left alone is often the highest mark there is."
          against: "Against you was {{ card.nom }}, the lack of any actual praise. It {{ deed }}, so a good word may be coming. Bosses spend their days on whatever is going wrong, and you are not on that list."
          close: "Your boss probably thinks well of you and just needs an occasion to say it. When you next finish something, ask, “What worked best about that?” and note down the answer."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, others]
          almost: "Your boss probably does value you, but sees only part of what you do."
          not-yet: "Your boss has not really noticed your work yet, though that can change."
          "no": "Your boss may not appreciate you as you deserve, and is unlikely to start unprompted."
          lead: "Your boss seems too distracted to notice your work, and needs to have it pointed out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the care you take over the job, which is just as real on the days when nobody looks."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a manager's attention, which goes to whoever is loudest or latest. Work that arrives on time and without fuss appears to have done itself."
          close: "Your work is good enough to be noticed, but you may have to be the one who mentions it. On Friday, give your boss three lines on what you got done and what difference it made."
out:
  steadiness:
    with: silence
    why: "People show what they think of you by how much they rely on you."
    for: "You deliver so regularly that others make their plans around you without checking. That trust took many ordinary days to earn."
    against: "Much of that has gone unsaid, but people are becoming readier to tell you."
    close: "So when the thanks come, remember that you earned them day by day. Answer the next compliment with a simple thank-you, and resist explaining that it was nothing."
  warmth:
    with: doubt
    why: "What people notice most is the care that you take."
    for: "You are kind to the person as well as careful with the task, and they remember how much easier you made things."
    against: "The doubt about whether anyone notices is fading, as small signs of it begin to reach you."
    close: "As that doubt goes, you can see how much of your care has been felt. Tell someone else what you value in their work, since they are probably wondering too."
  support:
    with: others
    why: "People speak well of you when you are not there to hear it."
    for: "You have admirers among the people who use what you do, and they pass your name along when it is needed."
    against: "Others are taking up less of the limelight, and quieter work is getting noticed."
    close: "So the good things said about you have a better chance of reaching the top. Put your name on the next piece of work that you are proud of."
failed:
  silence:
    with: openness
    why: "People speak up when something goes wrong, and seldom when it is done well."
    for: "You are open to hearing what people think, even when it is not praise. That makes you easy to be honest with."
    against: "Satisfied people say nothing and get on with their day. From their silence, you cannot tell whether they are pleased or have not noticed."
    close: "Since you are open to the answer, simply ask. Find out from someone who depends on your work which part of it is most use to them."
  others:
    with: support
    why: "Credit tends to go to whoever is best at attracting attention."
    for: "You have people close to the job who know exactly who did what, and their respect is the kind worth having."
    against: "Other people may simply talk more about what they do. Beside them, it is easy to be overlooked, however much you have done."
    close: "So let the people who know your work do some of the talking for you. Agree with one of them to mention each other's successes."
  strain:
    with: clarity
    why: "Trying ever harder to be noticed could wear you out."
    for: "You can see clearly which of your efforts make a real difference, and those are the ones worth pointing out."
    against: "When thanks do not come, it is tempting to take on still more. The extra is soon taken for granted, and you are simply more tired."
    close: "So save your energy for what you know matters, and make sure that it is seen. Drop one unrequested extra this week, and report something that you have finished instead."
  doubt:
    with: steadiness
    why: "When nobody tells you how you are doing, it is easy to start doubting yourself."
    for: "You keep up the same standard whoever is looking, and over time that leaves a trail of evidence."
    against: "Once you are unsure, you remember every criticism and put each compliment down to politeness. Even real appreciation can fail to reach you."
    close: "So keep a record of the praise, as faithfully as you do the work. Note every thank-you that you receive, in the words that were used."
  ideal:
    with: warmth
    why: "Appreciation may come in a plainer form than you hope for."
    for: "You are generous in noticing what other people do, so you know how often admiration is felt and clumsily shown."
    against: "If you expect a proper speech of thanks, you can miss the smaller signs. Being trusted with the difficult job just feels like more work."
    close: "Be generous about their clumsy ways of showing it, and you may find more respect than you expected. Think of the last time somebody came to you in particular, and why."
  past:
    with: openness
    why: "People may have formed their idea of you some time ago, and not looked since."
    for: "You have gone on learning, and you can do things now that were no part of the job when you began."
    against: "Old impressions are slow to change. People keep asking for what you were first known for, and miss what else you can do."
    close: "So show them something that you have learnt since. Offer to do one small job that uses a skill they have never seen from you."
