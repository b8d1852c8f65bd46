# Whether to look for another job. What is wrong with the present one, and how pressing it is, are not known.
doing: "looking for another job"
"yes": "The cards are in favour of your looking for another job."
almost: "Start looking for another job, once you know what you are after."
not-yet: "A serious job hunt can wait until you are better prepared."
"no": "As things stand, the cards do not favour throwing yourself into a job hunt."
advice: "Write down what the next job must have that this one lacks."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [doubt, delay]
      "yes": "Start looking for a new job, and see what other employers would offer you."
      for: "{{ card.nom }}, which {{ deed }}, is your curiosity about what else is out there. Follow it. Looking commits you to nothing, and people interview best when they can afford to say no."
      against: "Against you was {{ card.nom }}, the suspicion that nobody else would want you. It {{ deed }}, and that doubt is lifting. Do a job long enough and your skills start to feel like things anyone could do."
      close: "You will only learn what you are worth elsewhere by letting somebody see your experience. Add your present job to your CV tonight, and save three vacancies that you would like to hear more about."
  failed:
    - helps: [openness, steadiness]
      hinders: [haste, strain]
      almost: "Look for a new job, but first decide what it must have that this one lacks."
      not-yet: "Hold off on the job applications until you know what you want from the next place."
      "no": "Firing off applications everywhere is unlikely to find you a better job."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You can picture yourself working somewhere else, and have experience to take with you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the hurry to be anywhere but here. After a bad day every advert looks good, and that is how people end up in the same job with a longer commute."
      close: "Being ready to move will help you most when you know what you are moving for. On a day off, write down two things the next job must have and one it must not. Read the adverts with those beside you."
details:
  hours-cut:
    signs: ["shifts|hours ... cut|reduced|dropped, cut my hours|shifts"]
    note: "When your hours are cut, looking elsewhere is no disloyalty, and you have been handed the time to do it."
    counsel: "Ask whether the shifts are coming back, and work out the fewest hours a week that you could live on."
    avoid: [failed.strain, failed.doubt, failed.ideal, out.steadiness]
  bully:
    signs: ["bully*, bullie*, harass*"]
    note: "You need not wait to be treated badly before you protect yourself, and it is worth keeping a dated record meanwhile."
    counsel: "Update your CV at home, keep your notes there too, and tell one person you trust what happened."
    avoid: [failed.haste, failed.ideal, failed.doubt, failed.past, out.steadiness]
  dread:
    signs: ["dread, knot in my stomach, sunday~, rancid, toxic"]
    note: "When a job starts spoiling your days off as well, it is costing more hours than it pays for."
    counsel: "Note for a week exactly which moments sour the job, so that you know what the next one must be free of."
    avoid: [failed.ideal, failed.past]
  shaky:
    signs: ["cuts, shaky, layoff~, redundanc*, just in case"]
    note: "When things look shaky, an up-to-date CV is simply an umbrella, and carrying one does not make it rain."
  pay:
    signs: ["no raise|rise, better paid, underpaid, peoples jobs"]
    note: "The surest way to learn what you are worth is to see what somebody else would offer."
    counsel: "Write down everything that you really do, and look up what other employers pay for that list."
    avoid: [failed.doubt, failed.ideal]
  office:
    signs: ["office five|5 days, back to the office, commute, closer to home, on the bus"]
    note: "Where you have to be, and for how long, is as much a part of your terms as the pay."
    counsel: "Ask whether there is any give on where you work, and see how many vacancies offer the arrangement that you want."
    avoid: [failed.doubt, failed.ideal, failed.past]
  linkedin:
    signs: ["linkedin, open to work"]
    note: "Your present employer can read your profile too, so look at the privacy settings first."
    counsel: "Switch off update notices on LinkedIn, and refresh one section of your profile at a time."
out:
  openness:
    with: doubt
    why: "Having a look commits you to nothing, and would tell you a great deal."
    for: "You are curious about what else you could do, and people interview well when they are really interested in the answers."
    against: "The uncertainty over whether you truly want to leave is troubling you less. You can see that it need not be settled until there is an offer to compare."
    close: "So look out of curiosity, and leave the deciding for later. Save three vacancies this week, and note what drew you to each."
  steadiness:
    with: delay
    why: "You can afford to search carefully while wages are still arriving."
    for: "You have the patience to keep a search going quietly, and to pass over a poor offer without panic."
    against: "The temptation to put it off until work calms down is fading. A quiet week might be a long time coming."
    close: "A patient search fits even into a busy week. Bring your CV up to date this weekend, starting with the latest thing you did well."
  support:
    with: others
    why: "A good lead may be only a conversation or two away."
    for: "You have people who would vouch for you, and an employer will take one such recommendation over a page of adjectives."
    against: "The worry about what they would think at work is fading. Most people there have had a look round at some time, and it is no betrayal."
    close: "That frees you to think about those who would gladly recommend you. Write privately to one of them, and say what kind of post would interest you."
failed:
  doubt:
    with: clarity
    why: "A search goes better once you have settled what you want to be different."
    for: "You know your own mind about work, and could say at once which part of your day you like best."
    against: "While you are unsure what you want, every vacancy is a maybe. It is easy to scroll for hours and end up feeling that there is nothing out there."
    close: "So start from the part that you like best. Describe a job with more of that in it, in three lines, before you open a list of vacancies."
  strain:
    with: steadiness
    why: "Searching for work takes energy, and your present job may already use most of yours."
    for: "You are good at doing a little regularly, which suits a search better than any burst of effort."
    against: "Tiredness shows in an application. Written at the end of a full day, it sells you short, and getting no reply is more wearying still."
    close: "A small, regular effort would do more than five weary nights. Find the half hour in your week when you have most energy, and use it first on your CV."
  haste:
    with: clarity
    why: "A search begun in anger tends to end in the same job under another name."
    for: "You can be honest about what has gone wrong at work, and precise enough to recognise it elsewhere."
    against: "After a bad day, the urge is to apply for everything before bedtime. Then whoever answers first chooses your future, and you are too relieved to ask them anything."
    close: "So before you rush to apply, be clear about what you want to escape. Write it down, and turn it into a question for any future interviewer."
  silence:
    with: support
    why: "The people who hear of good openings may not know that you want one."
    for: "You have friends and acquaintances who would be pleased to help, and who hear of things that are never advertised."
    against: "Keeping quiet at work is sensible, but if you tell nobody at all, you are left with the public listings, where you are one stranger among hundreds."
    close: "One discreet friend could keep your secret and still pass on news. Choose somebody with no connection to your employer, and ask what they have heard."
  past:
    with: openness
    why: "An out-of-date idea of what you can do would narrow your search."
    for: "You have kept an open mind and picked up all sorts of things along the way, many of them outside your duties."
    against: "Out of habit, it is easy to search for your old title and send your old CV. That can only find you more of what you already have."
    close: "Your newer skills could qualify you for quite different jobs. List them, and find two occupations that use them."
  ideal:
    with: warmth
    why: "No new post is going to cure everything that you dislike about working."
    for: "You care a good deal about a few things, such as being useful and being among decent people, and those can really be had."
    against: "The perfect post is better paid, nearer, calmer and more exciting all at once. Hold out for it, and each real vacancy will only deepen your discontent."
    close: "So let what you care about most outrank the rest. Put your wishes in order, and draw a line under the second."
