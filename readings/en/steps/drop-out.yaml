# Whether to leave university or college. The year, the reason and any plans are not known.
doing: "leaving university"
"yes": "Leaving university may suit you, but talk it over before you decide."
almost: "Leaving university could be right, once you have a plan for afterwards."
not-yet: "The cards would wait before making any final decision to leave university."
"no": "The cards lean against leaving university as things stand, though the choice is yours."
advice: "Ask whether you could pause instead, and what each way would cost."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [others, doubt]
      "yes": "Leaving the course could be right for you, so talk it through with a student adviser."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is your honesty about whether the course suits you. It would be easier to go on sitting at the back and never ask."
      against: "Against you was {{ card.nom }}, the dread of telling people. It {{ deed }}, and that weight is easing. The words “dropped out” tend to sound much louder in your own head than at the kitchen table."
      close: "Whether the course is doing you good matters more than how leaving would look. Before signing anything, ask student services what you would owe, which credits you would keep and whether you could come back."
  failed:
    - helps: [clarity, support]
      hinders: [strain, haste]
      almost: "Leaving the course may make sense, once you know what it costs and what you would do next."
      not-yet: "Wait until you have had a proper break before deciding whether to drop out."
      "no": "Do not drop out in a hurry, when a pause or another course might suit you better."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have admitted that something about student life is not working, and that deserves to be taken seriously."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}: plain weariness. When you are fed up, the wrong subject, the wrong place and one bad term all feel alike, and each has a different cure."
      close: "You are right to want a change, but find out what needs changing before you give up your place. Book half an hour with a student adviser, and ask about transferring or taking a year out."
details:
  lectures:
    signs: ["not been to a|any lecture~|class~, stopped going, hate every lecture|class"]
    note: "When lectures have become the thing that you cannot face, it matters whether the cause is the subject or how you are feeling."
    counsel: "Tell a student adviser how it has been with lectures, and ask about a pause or a change of course before withdrawing."
    avoid: [failed.haste]
  first-weeks:
    signs: ["weeks in, first term|semester|week, freshers, homesick"]
    note: "The first term is miserable for far more people than admit it, though only you know whether this is more than that."
    counsel: "Pick a date for deciding, tell someone at home how it really is, and ask the university what leaving by then would cost."
    avoid: [out.clarity]
  nearly-done:
    signs: ["one year left, final year, last year of, nearly finished"]
    note: "So near the end, ask what qualification you could leave with, and what the shortest way to finish would be."
  parents:
    signs: ["for my dad|mum|mom|parents, parents will, dad|mum|mom will"]
    note: "Parents' disappointment is usually loud and brief, and underneath it they mostly want you to be all right."
    counsel: "Tell student support how you are feeling first, and ask them to help you plan the conversation at home."
    avoid: [failed.haste, failed.ideal]
  doctorate:
    signs: ["phd, doctorate"]
    "yes": "Leaving the PhD may suit you, but talk it over before you decide."
    almost: "Leaving the PhD could be right, once you have a plan for afterwards."
    not-yet: "The cards would wait before making any final decision about the PhD."
    "no": "The cards lean against leaving the PhD as things stand, though the choice is yours."
    note: "The years that you have put in stay yours either way, so judge by the ones still to come."
    counsel: "Ask your supervisor for the shortest honest route to finishing the PhD, and what you could leave with today."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Leaving the PhD looks a reasonable choice, though talk through your options before you make it final."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have learnt to take a hard problem apart and to tell when an approach is not working. That goes with you, thesis or no thesis, and it is valued well beyond universities."
          against: "Against you was {{ card.nom }}, the thought of all the time already spent. But it {{ deed }}, and you may be ready to stop treating that time as a debt."
          close: "What you have learnt is yours either way, so judge the PhD by the years still to come. Ask the graduate office whether your work could earn a master's, and how long you could keep the door open."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          almost: "Leaving the PhD may be right, but first find out what you could take away with you."
          not-yet: "Wait to decide about leaving the PhD until you have had a proper break from it."
          "no": "Do not quit the PhD in the middle of its worst stretch, with the other options unexplored."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are willing to ask whether the doctorate is still worth it, which many people avoid for years."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being worn down. A thesis is never finished for the day, and it gives very little back along the way. From inside, it is hard to tell being done with research from being done with these conditions."
          close: "You will answer your own question better after some rest. Ask someone other than your supervisor about a leave of absence or a smaller thesis, and what either would mean for money. Then notice whether you miss the PhD."
  course:
    names:
      nursing: "nursing"
      medical school: "med|medical school"
      law school: "law school"
      "your master's": "master*"
      college: "college"
      university: "uni, university"
      your PhD: "phd, doctorate"
      your MBA: "mba"
      graduate school: "grad|graduate school"
      art school: "art school"
      drama school: "drama school"
      music college: "conservatoire, conservatory"
      vet school: "vet school"
      dental school: "dental school, dentistry"
      teacher training: "teacher training, pgce"
      engineering: "engineering"
      computer science: "computer science, comp sci"
      architecture: "architecture"
      psychology: "psychology"
      accounting: "accounting"
      pharmacy: "pharmacy"
      midwifery: "midwifery"
      your apprenticeship: "apprenticeship"
      culinary school: "culinary school"
      the bootcamp: "bootcamp"
      your course: "the|my course"
      your degree: "my|the degree"
    "yes": "Leaving {{ it }} may suit you, but talk it over before you decide."
    almost: "Leaving {{ it }} could be right, once you have a plan for afterwards."
    not-yet: "The cards would wait before making any final decision to leave {{ it }}."
    "no": "The cards lean against leaving {{ it }} as things stand, though the choice is yours."
    counsel: "Ask an adviser which credits from {{ it }} would carry over to another course, before you sign anything."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, others]
          "yes": "Leaving {{ it }} may be right for you, if you have felt this way for a long time."
          for: "For leaving there is {{ card.nom }}, which {{ deed }}. You know things now that you could not have known when you applied. Changing your mind on better information is no failure."
          against: "Against it was {{ card.nom }}, the time already spent, and the thought of telling people. It {{ deed }}. Neither is a good reason to give years more to work that you do not want."
          close: "Decide by what lies ahead, and make sure that you leave with all you have earned. Before signing anything, ask what leaving {{ it }} means for your credits, fees and funding, and whether you could return. Sketch your first three months afterwards."
      failed:
        - helps: [clarity, support]
          hinders: [strain, haste]
          almost: "Leave {{ it }} only once you know what you would do next, and what it would cost."
          not-yet: "Wait until you have had a rest and some advice before deciding about {{ it }}."
          "no": "Do not walk away from {{ it }} in the middle of a bad stretch."
          for: "{{ card.nom }}, which {{ deed }}, takes your unhappiness seriously. Something does need to change, and you are right not to just drag yourself on."
          against: "Against leaving now is {{ card.nom }}, which {{ deed }}: exhaustion. It makes the wrong subject, the wrong place and a dreadful term all feel alike. Only some of those are cured by quitting, and getting back in is harder than getting out."
          close: "Find out which trouble you have before you give up your place. Ask yourself whether you would want {{ it }} if you were rested. Then see an adviser about a pause or a transfer, and say honestly how you have been feeling."
out:
  clarity:
    with: others
    why: "You are able to judge whether this degree is taking you anywhere that you want to go."
    for: "You are honest about what you are getting from it, and that takes more thought than simply carrying on."
    against: "The fear of what people will say is losing its force. Their surprise would be over long before the course was."
    close: "So go by your own reasons, once you have tested them. Put them to a student adviser, and ask whether a year's leave would keep your place open."
  openness:
    with: ideal
    why: "A degree is one way into working life, and you can see others."
    for: "You are curious and adaptable, and may well learn faster with a real task in your hands than with a reading list."
    against: "The idea that there is only one right way to get on is losing its hold. Plenty of people do well by another route, or take a degree later."
    close: "So take a close, curious look at one of those routes. Arrange a few days' experience of work that attracts you, while you are still enrolled."
  support:
    with: strain
    why: "Whatever you decide, you would have people to help with what comes next."
    for: "You have support that does not depend on your marks, and it would still be there if you stopped being a student."
    against: "The worry that has surrounded the whole subject is easing. You can think about leaving now as a practical question, with costs and dates."
    close: "So let those people help you with the practical side. Sit down with one of them and plan the first three months, before you sign anything."
failed:
  strain:
    with: support
    why: "You may need a rest more than you need to give up the course."
    for: "You have help within reach. Universities employ people for exactly this, and can often arrange extensions or time away."
    against: "When you are exhausted, leaving looks like the only way to make it all stop. It is a lasting decision to take in a state that may pass."
    close: "So ask those people whether you could have a break first. Tell student support how things really are, and ask about a pause that keeps your place."
  haste:
    with: steadiness
    why: "Withdrawing takes one form, and getting back in takes a great deal more."
    for: "It took persistence to win your place, and you have enough of it left to make this decision slowly."
    against: "After a bad result or a miserable week, it is tempting to quit on the spot. That would be a large decision to make on your worst day."
    close: "Be as thorough about leaving as you were about getting in. Write down your reasons with today's date, and see which still stand in a fortnight."
  means:
    with: clarity
    why: "What it would cost you depends on how and when you left."
    for: "You can get facts straight even when your feelings are in a muddle, and these facts are all written down somewhere."
    against: "Fees, funding and housing may each be tied to your being enrolled. Leave on the wrong date, and you could pay for a term that you never had, or just miss a qualification."
    close: "So get those facts before you choose any date. Ask a student adviser what you would owe, and which credits you would keep."
  silence:
    with: warmth
    why: "A decision like this is harder when you keep it to yourself."
    for: "You care about the people close to you, and their affection for you does not depend on a degree."
    against: "To spare them, it is tempting to say nothing. Then you face the decision alone, and they hear only when it is made."
    close: "They care about you, so tell them while the question is still open. Start with whoever is easiest to talk to, and say that you are unsure about carrying on."
  doubt:
    with: clarity
    why: "You may not yet be sure exactly what is wrong."
    for: "You are honest with yourself, and can work out where an unhappy feeling comes from."
    against: "Doubt can spread over everything: the subject, the place, the people, your own ability. Leaving would be a high price to pay if only one of them was the trouble."
    close: "So take the four one at a time. Imagine each put right while the others stay the same, and note whether you would still want to go."
  ideal:
    with: openness
    why: "Life after leaving can look simpler than it would really be."
    for: "You are open to other ways of learning and earning, and there are good ones that need no degree."
    against: "In the daydream, the deadlines vanish and real life begins. It skips the applications, the small first wage and the boss who also has deadlines."
    close: "So keep an open mind, and look closely at one real alternative. Find a job or apprenticeship that would take you as you are, and check its hours and pay."
