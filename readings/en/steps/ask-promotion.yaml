# Whether to go for a promotion. Whether there is a vacancy, and whether others want it, are not known.
doing: "going for promotion"
"yes": "The cards are in favour of your going for promotion."
almost: "Promotion is worth going for, once you have prepared the ground."
not-yet: "Give it a little longer before you put yourself forward for promotion."
"no": "As things stand, the cards do not favour a bid for promotion."
advice: "List what you already do that belongs to the next grade."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, silence]
      "yes": "Go for the promotion, and tell your manager plainly that you want it."
      for: "{{ card.nom }}, which {{ deed }}, speaks for you. It stands for what you know about how the place really runs, which an outsider would need a year to learn."
      against: "Against you was {{ card.nom }}, the feeling that you should be completely ready first. But it {{ deed }}, and the feeling is fading. Nearly everybody above you got the job first and learnt it afterwards."
      close: "You know enough to be considered, and the rest can be picked up in the post. Note down two occasions when you handled something beyond your role, and take them to your manager when you ask about promotion."
  failed:
    - helps: [steadiness, openness]
      hinders: [others, silence]
      almost: "Go for the promotion, after sounding out the person who will decide."
      not-yet: "Wait to ask for promotion until the people who decide have seen more of your work."
      "no": "Putting in for promotion without any groundwork is unlikely to get you the job."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It is the solid work you do now, along with an appetite for more."
      against: "Against you is {{ card.nom }}, which {{ deed }}: how little of that work is seen from above. When you do a job well, nothing goes wrong, and managers seldom notice nothing going wrong."
      close: "Your work can only win you promotion if the right person knows about it. Ask your manager what they would need to see from someone at the next level, and offer to take on one task that would show it."
details:
  connected-rival:
    signs: ["boss|bosses|owner~|manager~ is? nephew|niece|son|daughter|mate|favourite, nepotism"]
    note: "A rival with connections is hard to beat, but those who choose still need the job done well."
    counsel: "Ask for the criteria in writing, and build your case on those without a word about your rival's connections."
    avoid: [failed.strain, failed.haste, failed.ideal, failed.past]
  earmarked:
    signs: ["earmarked, favourite for, already decided"]
    note: "Even when there is a favourite, applying tells the people who choose that you are in the market for the next one."
    counsel: "Ask whoever is choosing whether the field is really open, and what a strong second candidate would gain by applying."
    avoid: [failed.strain, failed.haste, failed.ideal, failed.past]
  passed-over:
    signs: ["passed over, turned down, above me"]
    note: "Being passed over hurts, and it entitles you to ask exactly what was missing."
  friend:
    signs: ["friend wants"]
    note: "A friendship can survive wanting the same job, especially if each of you hears it from the other first."
  new:
    signs: ["<number> months, too soon, only been"]
    note: "Being fairly new matters less than you might think, and even a near miss gets your name remembered."
    counsel: "Ask your manager whether your short time there would count against you, and have two things ready that you have already improved."
    avoid: [out.steadiness, failed.strain]
  post:
    names:
      team leader: "team lead*"
      deputy head: "deputy head*"
      head of department: "head of department"
      partner: "for|make partner"
      supervisor: "supervisor"
      sergeant: "sergeant"
      the senior role: "senior"
      "the manager's job": "store manager, manager post|role|job|position"
      night manager: "night manager"
      assistant manager: "assistant manager"
      store manager: "store manager"
      area manager: "area manager"
      general manager: "general manager"
      project manager: "project manager"
      shift leader: "shift lead|leader"
      tech lead: "tech lead"
      director: "for|be|become director"
      VP: "vp"
      headteacher: "headteacher, headship"
      head of year: "head of year"
      assistant head: "assistant head"
      principal: "for|be|become principal"
      head chef: "head chef"
      sous chef: "sous chef"
      foreman: "foreman"
      charge nurse: "charge nurse"
      ward sister: "ward sister"
      matron: "matron"
      inspector: "for inspector"
      lieutenant: "lieutenant"
      the band 6 post: "band 6"
      the band 7 post: "band 7"
      senior lecturer: "senior lecturer"
      the professorship: "professorship, full professor"
      the trainer role: "crew trainer, trainer role"
      the coordinator role: "coordinator"
      the acting role: "acting up, acting role"
      "your manager’s job": "manager|boss is leaving"
      the internal vacancy: "internal vacancy|role|job|position|posting"
    "yes": "The cards are in favour of your going for {{ it }}."
    almost: "It is worth going for {{ it }}, once you have prepared the ground."
    not-yet: "Give it a little longer before you put yourself forward for {{ it }}."
    "no": "As things stand, the cards do not favour a bid for {{ it }}."
    counsel: "Ask someone who has done the job what the choice for {{ it }} really turns on, and match your examples to that."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "Put yourself forward for {{ it }}, because you would be a serious candidate."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the respect you have already earned. If people bring you their problems now, you are doing part of the job without the title."
          against: "Against you was {{ card.nom }}, the voice that asks who you think you are. But it {{ deed }}, and it should get quieter. Somebody less able is at this moment feeling perfectly qualified."
          close: "Let the people choosing decide whether you are ready, and do not turn yourself down for them. Write out what you would do in your first three months, and tell them that you want to be considered for {{ it }}."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, strain]
          almost: "Go for {{ it }}, once you have found out what the job is like from day to day."
          not-yet: "Wait to go for {{ it }} until you are sure you want the work as well as the title."
          "no": "Do not go for {{ it }} only because it is the next step up."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are good at what you do, which is why the question has come up."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the job above is a different job. The reward for doing something well is often to stop doing it and attend meetings about it."
          close: "Your ability deserves a post that you would enjoy. Before you put in for {{ it }}, ask somebody who has done it to take you through last week's diary, and count the hours you would have liked."
  no-vacancy:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          "yes": "Ask to be promoted, and do not wait for a post to be advertised."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can point to ways in which your work has outgrown your title. Many promotions are only the paperwork catching up, and begin with somebody mentioning it."
          against: "Against you was {{ card.nom }}, the hope that good work would speak for itself. It does, but what it says is that you are fine where you are. The card {{ deed }}, and you look ready to put it differently."
          close: "You have a case, and it needs making out loud. Write down three things that you already do at the higher level, book a proper meeting, and name the title that you want."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "Ask for the promotion once you can show how your work matches the grade above."
          not-yet: "Ask what promotion would take now, and ask for the promotion itself later."
          "no": "Do not ask for a higher title on the grounds of time served or effort alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want to move up, and a manager who knows it too can start putting the right work your way."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the lack of a vacancy. Your boss would have to go upstairs and argue for the money, and “works very hard” will not win that argument."
          close: "Your ambition needs to come with a case that somebody else could repeat. Get the description of the next grade, go through the gaps with your manager, and agree a date to look at it again."
out:
  steadiness:
    with: delay
    why: "You have earned a hearing by doing your present job properly."
    for: "Your persistence has taught you the work from the inside, awkward parts included, and that is what a senior person is asked about all day."
    against: "The temptation to wait for some better moment is weakening. There is little to gain by putting it off."
    close: "So give your own career some of that persistence. Book a talk with your manager this week, and ask how to be considered."
  support:
    with: others
    why: "You would have people behind you if you put yourself forward."
    for: "You have more backing than you realise. Those who depend on your work have every reason to want you to get on."
    against: "The worry about who else might want the post, and who might think you pushy, is shrinking to its proper size."
    close: "One person who speaks for you will matter more than several who raise an eyebrow. Choose someone who knows your work well, and ask whether you may give their name."
  clarity:
    with: doubt
    why: "Your best argument is that you know what you would do in the job."
    for: "You see clearly what works at your level and what wastes everybody's time. Whoever is choosing will hear little else so useful."
    against: "The doubt about whether you are ready is fading, and it is getting easier to imagine how you would run things."
    close: "So build your case on those ideas. Write down the first two improvements that you would make, and take them along when you declare your interest."
failed:
  silence:
    with: support
    why: "The people who decide may have no idea that you want to move up."
    for: "You have support among the people who have seen you work, and they would speak up if they knew that it was wanted."
    against: "An ambition that you keep to yourself looks just like being happy where you are. When names are discussed, nobody thinks to mention yours."
    close: "So tell one of your supporters first. Ask someone whose judgement you trust what you would need to show at the next level."
  ideal:
    with: clarity
    why: "You may be measuring yourself against a perfect candidate who does not exist."
    for: "You judge other people's work clearly, and can see that those above you have gaps and manage perfectly well."
    against: "The ideal applicant in your head has already done every part of the senior job. Trying to match that, you would spread your effort over ten weaknesses and cure none."
    close: "Judge yourself as fairly as you judge them, and most of those weaknesses will look small. Pick the one that really matters, and work on that this month."
  others:
    with: steadiness
    why: "Your chances depend partly on who else is in the running."
    for: "You deliver steadily, week after week, which is something that no rival can put together the night before an interview."
    against: "Others may be louder, or better known to whoever chooses. If you try to outdo them at that, you will be competing where you are weakest."
    close: "So compete on your steady results, and make sure that they are on paper. Write one page of what you have achieved, with dates and numbers."
  haste:
    with: openness
    why: "The risk is asking to move up before you have shown what you can do."
    for: "You are curious and quick to learn, the sort of person who can be handed an unfamiliar task and enjoy it."
    against: "It is tempting to push for the title now and get the experience later. You could then be asked for examples that you cannot yet give."
    close: "So use your appetite for learning to get that experience first. Offer to take on one small piece of the senior job, such as training someone."
  strain:
    with: warmth
    why: "Doing your present job well can leave little energy to campaign for the next one."
    for: "You are generous at work, and a person who helps others to do well already has the makings of a good senior."
    against: "Every favour adds to your load, though. By the time you can think about your own advancement you are tired, and tired people undersell themselves."
    close: "So help people by teaching them, and you will carry less and look more senior. The next time someone brings you a task, show them how it is done."
  past:
    with: clarity
    why: "The people who choose may have an out-of-date picture of you."
    for: "You know quite precisely what you can do now that you could not do when you started."
    against: "Old impressions last a long time at work. Anyone who remembers you learning the job may still think of you as a beginner."
    close: "You know how far you have come, so show them. Choose one recent piece of work that would once have been beyond you, and see that your manager hears about it."
