# Whether to go back to work after a break or a baby. The reason, the length, any children and whether a post is waiting are not known.
doing: "going back to work"
"yes": "The cards lean towards a return to work, at your own pace."
almost: "Going back to work looks right, once the arrangements are in place."
not-yet: "Give yourself a little longer before returning to work, if you can."
"no": "The cards lean against returning to work on these terms, but you know best."
advice: "Sketch one ordinary weekday, hour by hour, and see where it pinches."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [doubt, past]
      "yes": "The cards favour going back to work, at a pace that you can keep up."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for skills that are still there. You may also enjoy the small things again, such as colleagues, payday and a task that stays finished."
      against: "Against you was {{ card.nom }}, the fear that everything has moved on without you. But it {{ deed }}. Usually the passwords have changed and the problems are exactly the same."
      close: "Your confidence is likelier to return at work than while you wait for it. Have a coffee with someone from your line of work, and ask about starting on shorter hours."
  failed:
    - helps: [clarity, support]
      hinders: [strain, means]
      almost: "Go back to work, but first get the hours and the help at home agreed."
      not-yet: "Wait a little before going back to work, if you can afford to."
      "no": "The cards would not go straight back to work at full stretch."
      for: "{{ card.nom }}, which {{ deed }}, is your knowledge of your own limits. Time away tends to make it clear what you can give a job and what you cannot."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of adding work on top of everything that fills your days now. Those things will not shrink politely to make room."
      close: "A gentler return to work is more likely to last. Write out a real week, with the travel and the costs in it, and see what you would need to ask for."
details:
  nursing:
    signs: ["back to nursing|midwifery|teaching"]
    note: "A profession like yours is generally glad of people who come back, and has routes laid out for them."
    counsel: "Check what your professional registration would need, and ask about a few refresher days before you commit to regular hours."
    avoid: [failed.haste]
  signed-off:
    signs: ["signed off, sick leave, stress leave, burnout"]
    note: "Go by your doctor more than by the calendar, and ask what will be different when you get there."
  childcare-cost:
    signs: ["nursery|childcare|daycare & wage|salary|cost~|afford|eat|expensive"]
    note: "The dearest years of childcare are few, so weigh your pension and your place in your trade as well as this month's sums."
    counsel: "Cost three days of nursery as well as five, against the whole household's income, and check what help you can claim."
    avoid: [failed.doubt, failed.haste, failed.ideal, out.steadiness]
  baby:
    signs: ["baby, maternity, mat leave, twins, paternity"]
    note: "Feeling torn is no sign of a wrong decision, for nearly every parent feels it whichever way they go."
    counsel: "Try the childcare for a few short days first, and ask whether you could begin with part of the week."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, strain]
          "yes": "Going back to work looks right for you, even though you will feel torn about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for there being room for both. A baby can be fond of more than one pair of arms, and you may be surprised how good it is to finish a thought and a hot drink."
          against: "Against you was {{ card.nom }}, the wrench. It comes to nearly every parent whichever way they choose, so it is no proof of a mistake. But it {{ deed }}, and the goodbyes should get easier."
          close: "You can miss your baby and still be glad to be back. Ask about starting with short weeks, try the childcare before your first day, and agree with yourself to review it in three months."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, strain]
          almost: "Go back to work once you have childcare that you trust and hours that you could keep up."
          not-yet: "If you can manage it, take a little longer with the baby before going back."
          "no": "Do not go back on the old terms as though nothing had changed since the baby."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your baby and yourself better than anybody who has an opinion on this."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a week that does not add up yet. Childcare can take much of the wage, the nights may still be broken, and the job was designed for the person who had no pick-up time."
          close: "What is right for your family may be a different return, or a later one. Set pay against childcare, find out your rights and what staying off would cost you, and ask about other hours before you give an answer."
  retired:
    signs: ["retire*"]
    note: "Missing work is often missing company and being needed, and a day or two a week can supply both."
  years:
    signs: ["years, yrs, so long, career break"]
    note: "Many employers now run refresher schemes for people coming back, and you would be far from the only one."
    counsel: "Find out what a refresher would involve, and have a coffee with someone who returned after a break like yours."
    avoid: [failed.haste]
out:
  steadiness:
    with: doubt
    why: "Your skills are still there, and would come back sooner than you think."
    for: "You have kept going steadily through your time away, and that takes as much discipline as any job."
    against: "The doubt about whether you have gone rusty is wearing off. Passwords and procedures may have changed, but those are soon learnt."
    close: "So expect one clumsy week, and trust your discipline for the rest. Ask someone in your line of work what is new, and read up on one thing."
  support:
    with: strain
    why: "You would not have to manage it all single-handed."
    for: "You have people on your side, and a lift, a meal or a friendly voice on the first day goes a long way."
    against: "The worry about how it will all get done is easing. You are starting to accept that some of it can be done by others, and some can be left."
    close: "So work out what others could do while you still have time to think. Ask one person for one particular piece of help in your first week."
  openness:
    with: past
    why: "You can start afresh, without having to do everything as you did before."
    for: "You are open to change, and time away has given you a new view of what is worth doing in a working day."
    against: "The pull of how things used to be is weakening. You no longer feel bound to pick up every old duty where you left it."
    close: "So choose which parts of your old working life you want back. Before discussing terms, note one thing that you miss and one that you would rather drop."
failed:
  strain:
    with: support
    why: "A job would add to days that may be tiring enough already."
    for: "You have people who would help, and most of them are only waiting to be told how."
    against: "The load that you carry now will not vanish when work starts. Try to manage both alone, and you could be worn out by the second week."
    close: "So line up some help before you agree a starting date. Choose one regular task that someone else could take over, and try the arrangement now."
  means:
    with: clarity
    why: "Much depends on the practical arrangements."
    for: "You think clearly about details, and know exactly what has to happen in your day."
    against: "Hours, travel and costs all have to fit together, along with anything that needs covering while you work. A plan that only just fits will break on the first morning that something runs late."
    close: "Use that knowledge to find the weak points. Write out one working week with its times and costs, and add a fallback for the tightest moment."
  doubt:
    with: steadiness
    why: "Time away does more harm to confidence than to ability."
    for: "You built your skills by steady practice, and things learnt that way come back quickly when they are used."
    against: "It is easy to doubt that you can still do it. Then you may ask for less pay, or a smaller job, than you deserve."
    close: "A little practice would show how much you still know. Spend an hour on a task from your line of work, before you discuss terms with anyone."
  others:
    with: clarity
    why: "Everybody has a view on when you should start again."
    for: "You know your own mind, and you alone have the facts about your energy, your money and what you miss."
    against: "Other people will think it too soon or high time, whichever you choose. A date picked to satisfy them is one that you will resent on the first hard morning."
    close: "So go by what you know about yourself, whatever they say. Write down three signs of being ready, and see how many you have."
  ideal:
    with: openness
    why: "It is easy to expect yourself to pick up exactly where you left off."
    for: "You have adapted to one change of routine already, so you can find new ways of doing things."
    against: "The perfect return is full speed from the first day, with nothing slipping at home. Beside that, a quite normal first month would feel like failure."
    close: "So be flexible about how you start. Sketch a gentler version, with fewer days or shorter ones, and find out whether it is possible."
  haste:
    with: steadiness
    why: "Wanting things back to normal could make you start before you are ready."
    for: "You have patience, and know that a new routine takes hold gradually."
    against: "In a hurry, it is tempting to agree to the earliest date and the fullest hours. It is much harder to cut those down afterwards than to build them up."
    close: "So be patient, and build up gradually before you promise anything. Keep working hours for a few days at home, and notice how you feel by the last afternoon."
