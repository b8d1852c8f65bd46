# Whether the asker will get a scholarship. It may be for merit or need, and the application may or may not be in.
"yes": "The scholarship looks likely to be yours."
almost: "You have a real chance of the scholarship, in a close field."
not-yet: "The cards see no scholarship for you just yet."
"no": "It would be wiser not to build your plans on this scholarship."
dated: "A scholarship may come to you {{ time }}."
early: "There may be a first word about the scholarship {{ time }}."
undated: "The cards can put no date on a scholarship."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [others, doubt]
      "yes": "You have a good chance of getting the scholarship."
      lead: "Your chances of the scholarship look better than they feel while you are waiting."
      for: "{{ card.nom }}, which {{ deed }}, is your case as it looks on paper. The money was set aside for a certain kind of student, and you may fit the description better than you think."
      against: "Your obstacle was {{ card.nom }}, the thought of all the other applicants. It {{ deed }}, and they need not loom so large. You know your own weak spots and have only imagined their strengths."
      close: "You need only be what the scholarship is looking for, however dazzling the rest may sound. Check that no document is missing, and put the decision date in your calendar."
  failed:
    - helps: [steadiness, openness]
      hinders: [means, others]
      almost: "You are in the running for the scholarship, though it may be close or cover less than you hope."
      not-yet: "The scholarship looks more likely in a later round than in this one."
      "no": "This scholarship may not come through, so keep another way of paying in view."
      lead: "Your chances of the scholarship turn on where the cut-off falls this time."
      for: "You have {{ card.nom }} on your side, and it {{ deed }}. It stands for the case you can make for your studies, which can be made to more than one funder."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. There is only so much money, so a line gets drawn, and the students just below it look very like those just above."
      close: "You cannot move the cut-off, but you can avoid having everything ride on it. Ask the student funding office for two other awards you could try for, especially the ones few people have heard of."
details:
  keep:
    signs: ["renew*, keep my, lose my"]
    "yes": "You look set to keep your scholarship."
    almost: "You should keep your scholarship, with little to spare."
    not-yet: "The question of keeping your scholarship is still open."
    "no": "Keeping your scholarship may need some attention."
    note: "Funders would usually rather keep a student than replace one, and most have a way to appeal."
    counsel: "Look up the exact marks needed to keep the scholarship, and speak to the awards office early if yours are near the line."
    avoid: [failed.others, failed.doubt, failed.silence, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          "yes": "You look set to keep your scholarship."
          lead: "Your scholarship should be renewed with much less drama than you are bracing for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your record as a whole. They chose you for good reasons, and funders would much rather see a student through than admit to a mistake and find another."
          against: "Against you was {{ card.nom }}, the feeling that you have to be perfect to deserve the money, so that any wobble looks like the end. But it {{ deed }}, and the real conditions may be gentler than your own."
          close: "You only have to meet the terms, and those are written down. Find the award letter and read what is required and when it is checked, then do the sum instead of dreading it."
      failed:
        - helps: [support, clarity]
          hinders: [silence, strain]
          almost: "You can probably keep your scholarship, though there may be a warning or a condition first."
          not-yet: "Your scholarship is not safe yet, but the next marks can still count."
          "no": "Do not assume that your scholarship will be renewed without your doing anything."
          lead: "Whether you keep the scholarship may depend on speaking to them before they write to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody has already invested in you, and most schemes have a grace period or an appeal for exactly this reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}: keeping quiet and hoping. Renewal is often a matter of a number on a list, and the list does not know what kind of term you have had."
          close: "The people who funded you can help only if they hear from you in time. Email the scholarship office, ask where you stand and what happens if you are short, and bring a plan for next term."
  need:
    signs: ["can not go without, can not afford, only way"]
    note: "When so much hangs on it, tell the college so, for there is often hardship money that is never advertised."
    counsel: "Write to the fees office with the exact sum that you would be short, and ask what else could cover it."
    avoid: [failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, doubt]
          "yes": "You have a good chance of being awarded the money you need for your studies."
          lead: "Your need is likely to count in your favour when the award is decided."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a real case. The people who give out these funds want them to make a difference, and with you it is easy to see what the difference would be."
          against: "Against you was {{ card.nom }}, the worry of having no other way to pay. But it {{ deed }}. Needing something this badly makes it feel less likely, though it does nothing to lower your chances."
          close: "This is no time to be modest about how much the award matters. Check that the funding office has your actual figures, and ask when you can expect a decision."
      failed:
        - helps: [steadiness, support]
          hinders: [means, others]
          almost: "You may well get some of the money you need, though perhaps not the full amount."
          not-yet: "The award may take longer than you can comfortably wait, so ask about other help now."
          "no": "This award is not certain enough to be your only way of paying for your studies."
          lead: "The award depends on how far the fund can stretch, and it may not be the only help available."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are serious about studying and willing to ask for help, which is hard when money is the subject."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. These funds often have more deserving applicants than money. If you were turned down, it would say a great deal about their budget and very little about you."
          close: "With so much riding on this award, give yourself a second chance at the money. Tell the student funding office exactly how short you would be, and ask about hardship grants and paying by instalments. Some of that help is never advertised."
  named:
    names:
      the Chevening: "chevening"
      the Fulbright: "fulbright"
      the Rhodes: "rhodes"
      the bursary: "bursary"
      the studentship: "studentship"
      the fee waiver: "waiver"
      the financial aid: "financial aid"
      a full ride: "full ride"
      a funded place: "funded place"
      the stipend: "stipend"
      the National Merit scholarship: "national merit"
      the Pell Grant: "pell"
      the DOST scholarship: "dost"
      the fellowship: "fellowship"
      the grant: "grant"
      the Gates scholarship: "gates"
      the Marshall scholarship: "marshall"
      the Commonwealth scholarship: "commonwealth"
      the DAAD scholarship: "daad"
      the Erasmus scholarship: "erasmus"
      the MEXT scholarship: "mext"
      the QuestBridge match: "questbridge"
      the NSFAS funding: "nsfas"
      the Mastercard Foundation scholarship: "mastercard"
      the Bright Futures scholarship: "bright futures"
      the ROTC scholarship: "rotc"
      the sports scholarship: "sports|athletic|football|soccer|basketball scholarship"
      the music scholarship: "music scholarship"
      the merit scholarship: "merit scholarship|aid"
      the assistantship: "assistantship"
      the PhD funding: "phd funding, funding for my phd"
      the hardship fund: "hardship fund|grant"
    "yes": "You look likely to get {{ it }}."
    almost: "You have a real chance of {{ it }}, in a close field."
    not-yet: "The cards see no sign of {{ it }} just yet."
    "no": "It would be wiser not to build your plans on {{ it }}."
    counsel: "Note when you should hear about {{ it }}, and look up one other award while you wait."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          "yes": "You have a good chance of getting {{ it }}."
          dated: "Look for good news about {{ it }} {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for a clear case: who you are, what you want to study and what the money would make possible. Funds exist to be given to somebody with exactly that."
          against: "Against you was {{ card.nom }}, the suspicion that these things go to other people. But it {{ deed }}, and you need not rule yourself out. Most of those who get them thought the same."
          close: "You have a fair claim to {{ it }}, so do not let a missing form spoil it. Check that the office has every document it needs, and look in your junk folder now and then."
      failed:
        - helps: [clarity, support]
          hinders: [others, means]
          almost: "You could get {{ it }}, though it may come late or cover less than you hope."
          not-yet: "You may have to wait longer for {{ it }}, or try in the next round."
          "no": "Do not build your plans on getting {{ it }}."
          dated: "You should know where you stand with {{ it }} {{ time }}."
          undated: "There is no date for {{ it }} yet, and the office that handles it is the place to ask."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have good reasons for studying, and the case you make for one fund can be made to others."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a pot that is smaller than the queue. Deserving people are turned down every year, simply because the money ran out a few names above theirs."
          close: "Your studies are too important to rest on {{ it }} alone. Ask the funding office when decisions are made and what else you could apply for. The smaller awards often go short of applicants."
  financial-aid:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [means, delay]
          "yes": "Your financial aid should come through, and be enough to make the fees manageable."
          lead: "Your aid should be settled on the figures, and come out better than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. This kind of help goes by need, so you do not have to dazzle anybody. Your circumstances make the case, and it suggests that they make it well."
          against: "The worry was {{ card.nom }}: seeing the full price long before you see what comes off it. It {{ deed }}, and the amount left to pay should look much less alarming."
          close: "With the right figures in front of it, the aid office should do the rest. Check your account for any missing form, and when the award arrives, see how much is grant or waiver and how much is loan."
      failed:
        - helps: [support, clarity]
          hinders: [means, delay]
          almost: "You should get some financial aid, though it may leave a gap to fill."
          not-yet: "Your financial aid may be held up until the office has more paperwork."
          "no": "The aid may not cover what you need as things stand, so ask what else is available."
          lead: "How much aid you get depends on whether the forms show your finances as they really are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is an office whose whole job is helping students to pay, and you are entitled to take up its time."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Aid is worked out by formula, often from an old year's income, and a formula can think a household much richer than it feels."
          close: "A person in the aid office can take account of things that the form left out. Write down your exact shortfall and anything that has changed at home. Ask about a review or a hardship fund before you consider borrowing."
out:
  steadiness:
    with: others
    why: "What recommends you most is your record of hard work."
    for: "You have kept up your studies through good weeks and bad, so a committee can see that its money would be used."
    against: "The competition is narrowing, and you look less like one name among many."
    close: "So on a shorter list, that dependable record gets the attention that it needs. Read what the award would require of you each year, and keep your present work up meanwhile."
  clarity:
    with: doubt
    why: "A committee likes to know what its money will lead to, and you can tell them."
    for: "You are clear about what you want to study and what you mean to do with it, which makes you easy to argue for."
    against: "The doubt about whether such awards are meant for you is wearing off."
    close: "The surer you feel, the more convincing your plan will sound. Practise giving it in under a minute, in case they want to speak to you."
  support:
    with: means
    why: "Your greatest advantage is the people who speak for you."
    for: "You have earned the good opinion of someone who has taught you, and committees read such opinions closely."
    against: "The tangle of documents and conditions is sorting itself out, leaving less to trip you up."
    close: "So once the papers are in order, that recommendation can do its work. Thank whoever has backed you, and wait for the award letter before you commit to any costs."
failed:
  others:
    with: steadiness
    why: "There are more deserving students than there are awards."
    for: "You have the persistence to fill in another form, and the money often goes to those who apply more than once."
    against: "The committee has to choose among many good candidates. The final decision can turn on a detail that you could never have known about."
    close: "Keep applying, and you will not depend on one committee. Look for two smaller awards that fewer people have heard of, and note their closing dates."
  silence:
    with: clarity
    why: "The committee knows only as much of your story as you tell it."
    for: "You can state a fact about yourself plainly, without boasting or pleading, and that is the tone they trust."
    against: "It is easy to leave your difficulties unsaid out of pride, and your achievements out of modesty. That gives them little reason to pick you."
    close: "So tell them about both, simply and honestly. Write one sentence on what you have achieved and one on what the money would change, for this application or the next."
  means:
    with: support
    why: "The forms have to be in order before anyone reads about you."
    for: "You can turn to a teacher or an adviser who has seen such forms before and knows where they go wrong."
    against: "The paperwork can be fiddly, with transcripts and references coming from different offices. One missing page can put a deserving student in the wrong pile."
    close: "So have an experienced eye go over the papers with you. Take them the list of conditions, and ask whether anything still needs to be sent."
  ideal:
    with: openness
    why: "It is risky to pin all your hopes on one way of paying for your studies."
    for: "You are flexible and resourceful, and could put a plan together from several smaller sources."
    against: "This award would be so perfect that nothing else seems worth considering. Meanwhile the dates for bursaries and fee reductions go by."
    close: "So stay open to other help, which could add up to enough. Sketch how you would manage without the scholarship, and ask the fees office what else there is."
  doubt:
    with: support
    why: "It is hard to make your case while wondering whether you deserve the money."
    for: "You have someone who would recommend you without hesitation, and who does not say such things of everybody."
    against: "It is easy to doubt yourself, and suppose that awards are for people cleverer or needier than you. Then you undersell yourself, or miss other chances altogether."
    close: "That person can describe you more fairly than you would yourself. Ask what they would tell a committee about you, and keep a copy."
  delay:
    with: clarity
    why: "The decision may come later than your other plans can wait."
    for: "You can see clearly which decisions depend on this one, and what can be settled in the meantime."
    against: "Committees meet late and announce later. Places and fees have deadlines of their own, and you can be pressed to commit before you know what you can afford."
    close: "A clear look at the dates would show whether any of them clash. If they do, ask whether a payment could be held until the awards are announced."
