# Whether to keep or end a friendship or a family tie. Who it is, what has happened and whether it is safe are not known; neither side wins.
headline: "Whether to keep this tie or step back from it is your decision, so the cards set out both sides."
details:
  afraid:
    signs: ["abus*, violent, hit|hits me, threaten*, scared|afraid|frightened|terrified of him|her|them|my, scares|frightens me"]
    warning: "You need nobody's permission to keep away from someone who frightens or harms you."
    note: "That outweighs any card, and an abuse helpline can help you to work out how to do it safely."
  put-down:
    signs: ["put~|putting me down, dig~, insult*, criticis*, criticiz*, belittl*, mocks, makes fun, as a joke, my weight|body|faults, humiliat*, snide, backhanded, slag*, rude to me, take~ the piss, feel like rubbish|crap|shit"]
    note: "Remarks that keep leaving you smaller are a real grievance, whether they come labelled as jokes, honesty or concern."
  one-way:
    signs: ["only ever? talks|rings|calls|texts|messages|shows, about herself|himself, never asks, one sided, always the one, always me, needs|wants something, all the effort, never texts|calls first, carrying this|the|our friendship"]
    note: "When the traffic runs all one way, you can learn a lot by doing a little less and seeing what comes back."
  betrayed:
    signs: ["told everyone, my secret~, behind my back, gossip*, betray*, lied, slept with my, kissed my, dating my ex"]
    note: "Once trust has been broken, how much you share and how often you meet become two separate decisions."
  sides:
    signs: ["took|taking|takes his|her|their side, took sides, sided with, friends with my ex"]
    note: "It hurts to look round for someone and find them on the other side, and it matters whether they ever heard yours."
  money:
    signs: ["money, borrow*, owes, loan~, inheritance"]
    note: "You can close your purse without closing the door, and what happens next will tell you a good deal."
  let-down:
    signs: ["let~|letting me down, flak*, cancel*, bails, never shows|turns up, forgot my, was not there, did not come"]
    note: "After enough disappointments, expecting less is simple good sense, and it is all right to be sad about it."
  drained:
    signs: ["drain*, exhaust*, dread*, drama, negativ*, moan*, complain*"]
    note: "Feeling worn out by someone does not make you unkind, and smaller doses are a choice too."
  views:
    signs: ["politic*, racist, homophob*, conspirac*, religio*, views, voted, accept me|my"]
    note: "A difference of opinion can often be stepped around, but a lack of respect for who you are is another matter."
  group:
    signs: ["group, groupchat, gc, these|my|old friends"]
    unless: ["my friends say|think"]
    headline: "Whether to keep your place in the group is your decision, so the cards set out both sides."
    note: "A group need not be kept or dropped whole, and you may find that it is one or two people you would miss."
  drifted:
    signs: ["drift*, outgrown, grown apart, nothing in common, fizzle"]
    note: "Growing apart is nobody's fault, and it seldom needs an announcement."
  long-history:
    signs: ["since we were, since school|primary|nursery|kindergarten|uni|college, childhood friend, oldest friend, friends|friendship for|of _ years, year friendship"]
    note: "A long history explains why this is hard, and those years will still have been real whatever you do next."
  guilt:
    signs: ["guilt*, am i allowed, bad daughter|son|person|friend|sister, selfish"]
    note: "Guilt turns up whenever a dutiful person considers a limit, so it is no proof of doing wrong."
  parent:
    names:
      your mother-in-law: "mother in law, mil"
      your in-laws: "in laws, inlaws"
      your mother: "my mum|mom|mother"
      your father: "my dad|father"
      your parents: "my parents"
    unless: ["my _ say~|think~, my father in law"]
    headline: "How much of {{ it }} to have in your life is your decision, so the cards set out both sides."
    note: "Hardly anyone asks this lightly, and there are many stopping places between every Sunday and never again."
  relative:
    names:
      your sister-in-law: "sister in law"
      your brother-in-law: "brother in law"
      your sister: "my _? sister"
      your brother: "my _? brother"
      your cousin: "my _? cousin"
      your aunt: "my _? aunt|auntie"
      your uncle: "my _? uncle"
      your son: "my _? son"
      your daughter: "my _? daughter"
      your family: "my _? family"
    headline: "How much to see of {{ it }} is your decision, so the cards set out both sides."
    note: "In a family, weddings and holidays keep coming round, so think how you would want to handle those either way."
  friend:
    signs: ["friend~, friendship, bestie, bff, mate~"]
    headline: "Whether this friendship carries on is for you to decide, so the cards set out both sides."
    note: "Friendships have no rules for ending, which leaves you free to loosen one without breaking it."
out:
  steadiness:
    with: past
    for: "If this person has been there for you over the years, and the trouble is recent, that counts. Most long ties have a bad stretch in them somewhere."
    against: "If the same hurt keeps coming round, whatever you say or do, that counts too. You can reasonably expect next year to look like the last few."
    close: "So is this a bad spell, or the way it has long been? Try to recall three good times together, and notice how far back you have to go. If fear comes into it, your safety comes first."
  warmth:
    with: strain
    for: "If there are still times when you laugh together and feel cared for, that matters. Someone who knows you well and is fond of you is hard to replace."
    against: "If you brace yourself before every call, and need the evening to recover, that matters as much. Your time and strength are allowed to run out."
    close: "So when that name appears on your phone, are you more often glad or weary? Note your first feeling the next three times, before good manners correct it. If the feeling is fear, put safety first."
  clarity:
    with: ideal
    for: "If you can see what this person is able to give, and that much is worth having, there is a tie to keep. It might simply be a smaller one."
    against: "If you keep turning up in the hope of someone kinder, and keep going home disappointed, take that seriously. The hoping may be what hurts most."
    close: "So would you want this person in your life if nothing ever changed? Write down how much contact you would really choose, even if it is none. Where there is fear, safety comes before the rest."
  support:
    with: others
    for: "If you could ring this person in real trouble, and be sure of help, give that its due. Some people are poor company and still good in a crisis."
    against: "If it is mainly duty that keeps you there, or the thought of what others would say, give that its due as well. They do not bear the cost."
    close: "So would you keep in touch if nobody expected it? Talk it through with someone outside the circle, who has no side to take. And if anyone frightens you, being safe matters most."
  openness:
    with: silence
    for: "If there is room for new terms, such as shorter visits or a subject left alone, that is a real reason. A tie can change its shape and still hold."
    against: "If it only works while you swallow what you think, that is a reason as well. There is little closeness in being welcome so long as you keep quiet."
    close: "So could you set one small limit and have it respected? Decide what it would be, and think how your last “no” was taken. If you would be afraid to ask, look to your safety first."
