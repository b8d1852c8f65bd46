# Whether a partner's family will like the asker, or the asker's family accept the partner. Which way round, and whether they have met, are not known.
"yes": "The family looks ready to welcome the two of you as a couple."
almost: "The family should come round, though one of them may take longer."
not-yet: "The family will need more time to get used to you two."
"no": "As things stand, the family's approval is not something to count on."
dated: "The family may warm to the match {{ time }}."
early: "A first friendly sign from the family may come {{ time }}."
undated: "The cards cannot yet say when the family will warm to the match."
open:
  what-ahead:
    out: "Things with the family should go better than you fear."
    failed: "The family may be slow to warm, and first impressions are seldom their last word."
  how:
    out: "Winning the family over should take less than you think."
    failed: "A family is won over slowly, by ordinary visits more than by any performance."
details:
  children:
    signs: ["kids, children, teenager~, teens, his|her|my daughter~|son~, the girls|boys, stepkid~, stepchildren"]
    unless: ["i have _? kids|children, have no kids|children, want kids|children"]
    "yes": "The cards see room being made for a newcomer in the family."
    almost: "Acceptance should come, though at a child's pace rather than yours."
    not-yet: "A parent's new partner takes more getting used to than this."
    "no": "As things stand, a warm welcome is more than the cards can promise."
    note: "Children of any age mostly want to know that they are not losing a parent, and that nobody is being replaced."
  same-sex:
    signs: ["gay, lesbian, queer, trans, bisexual, same sex, homophob*, i am with a woman|man, came|come|coming out"]
    note: "Who you love needs no apology, and how much the family is told, and when, is for you two to choose."
  faith:
    signs: ["religio*, catholic, muslim, hindu, sikh, jewish, christian, mormon, atheist, orthodox, church, faith, devout"]
    note: "Where faith matters to a family, respect for it often counts for a good deal, even from someone who does not share it."
  background:
    signs: ["caste, igbo, yoruba, tribe, culture~, race, ethnic*, nationality, foreigner, different background|community|country"]
    note: "A difference of background looms largest while it is only an idea, and it is no fault in either of you."
  language:
    signs: ["speak~, language, my german|french|spanish|italian|polish|english|hindi|chinese is"]
    note: "Without much shared language, a few badly pronounced words and a willingness to help will say most of it."
  the-ex:
    signs: ["his|her|my ex, late wife|husband, first wife|husband"]
    note: "A family can stay attached to an earlier partner out of sheer habit, and that is no measure of anyone new."
  divorced:
    signs: ["divorc*, married before, single mum|mom|mother|dad|parent"]
    note: "Having had a life before this one needs no excuse, and it matters less once people know the person."
  standing:
    signs: ["posh, rich, wealthy, snob*, look down, no degree, working class, good enough, tattoo~, septum, piercing~"]
    note: "Nobody has to qualify for this like a job, and the one opinion that had to be won already has been."
  age:
    signs: ["age gap, older, younger"]
    unless: ["older|younger brother~|sister~"]
    note: "An age gap is the first thing that relatives notice, and one of the first that they stop mentioning."
  friends:
    signs: ["my|his|her friends|mates|besties"]
    "yes": "The friends look ready to welcome the two of you as a couple."
    almost: "The friends should come round, though one may take longer."
    not-yet: "The friends will need more time to get used to you two."
    "no": "As things stand, do not count on winning over every friend."
    note: "Close friends behave much like relatives here, and mostly want to know that they are not losing anyone."
  grilling:
    signs: ["grill*, hard time, interrogat*, list of questions, protective, overprotective, brothers"]
    note: "Hard questions from relatives are mostly love in a stern voice, and a plain answer does better than a clever one."
  blessing:
    signs: ["blessing, convince, permission, for our marriage, consent, agree to"]
    note: "Agreeing to a marriage is a large thing for a parent, and the first answer is often not the final one."
  meeting:
    signs: ["meet|meeting, first time, good impression, introduc*"]
    "yes": "The meeting looks likely to end in a real welcome."
    almost: "The meeting should go well, after a slightly stiff start."
    not-yet: "One meeting will break the ice, but the welcome will take longer."
    "no": "The cards expect politeness from this meeting, rather than instant approval."
    note: "The people being met are usually nervous too, and just as anxious to be liked."
  mother:
    signs: ["his|her mum|mom|mother|mammy|mam|mama"]
    note: "A mother is seldom won by being impressed, and far more often by seeing her child at ease."
out:
  warmth:
    with: doubt
    why: "What will win everyone over is seeing how you two treat each other."
    for: "Your affection shows in small, unplanned ways, such as saving a seat or noticing an empty cup. Nobody who is watching misses that."
    against: "The doubts that greet any newcomer are wearing off, and so is your own fear that somebody will say the wrong thing."
    close: "With everyone less on guard, simply be as fond as you usually are. At the next gathering, extend one of those small attentions to whoever is hosting."
  support:
    with: others
    why: "The two of you have more goodwill on your side than you realise."
    for: "You have a natural ally there, someone who likes to see people happy and says so after you have left the room."
    against: "The opinions of any doubters are counting for less, and it is becoming easier for them to join in than to hold out."
    close: "One friendly relative can do more with those last doubters than you could. Think who has been kindest about the two of you, and suggest a cup of tea together."
  openness:
    with: ideal
    why: "A real person is much easier to like than any partner the relatives had imagined."
    for: "You are open to other people's ways, and can enjoy the oddities of a household without needing to correct or excuse them."
    against: "The fixed idea of who would be suitable is softening, as such ideas do once there is a face and a name."
    close: "So meet them halfway, and show an interest in their ways. Ask for the old photographs or a favourite family story, and let everyone enjoy telling it."
failed:
  ideal:
    with: openness
    why: "Relatives often have their own idea of the right partner, and it takes time to change."
    for: "You are curious about people, and can take an interest in a view that does not suit you."
    against: "No real person matches what a family has imagined. At first they may notice only the differences, and miss what is good about you as a couple."
    close: "So take an interest in what they were hoping for, and why. Ask one of the relatives what they think makes a couple happy."
  haste:
    with: steadiness
    why: "A welcome cannot be won in a single afternoon, however hard you both try."
    for: "You are consistent, the same person on the fifth visit as on the first, and that is what relatives come to trust."
    against: "Trying to win them over at once makes everyone stiff and overeager. Then the family never sees what you two are really like."
    close: "So give them several easy chances to get to know you as a couple. Suggest that the next meeting be a short one, and leave while it is still going well."
  others:
    with: clarity
    why: "Relatives make up their own minds, for reasons that you cannot control."
    for: "You know why you chose each other, and you can say so without needing anyone to agree."
    against: "Other people's opinions can come between you if they count for too much. One cool remark could have the two of you arguing over something that neither of you said."
    close: "So be clear with each other before you face anyone else. Agree on what you will both politely let pass, and on what you will speak up about."
  past:
    with: warmth
    why: "Any wariness probably goes back to things that happened before you two met."
    for: "You are kind enough to see that a wary relative is often a protective one, and to be courteous in return."
    against: "Families remember old heartbreaks, and are afraid of seeing another. So a newcomer can be met with a caution that they did nothing to earn."
    close: "A little kindness will show them that there is nothing to fear. Choose one family custom that matters to them, and join in with it together."
  doubt:
    with: steadiness
    why: "It is hard to tell what relatives really think while everyone is being polite."
    for: "You have the patience to let an opinion form over several meetings, including your own opinion of them."
    against: "Uncertainty can make a pause or a brisk goodbye seem like dislike. Then you are tense the next time, and so are they."
    close: "So be patient, and wait for a few more meetings before you decide. After the next one, tell each other one thing that went well, and leave it there."
  silence:
    with: warmth
    why: "The relatives need to know more about you as a couple before they can relax."
    for: "Your affection for each other is your best argument, since most relatives chiefly want to see someone well treated."
    against: "A lot goes unasked, because everyone is being careful. So they are left to guess, and people who are guessing tend to worry."
    close: "Seeing how fond of each other you are would reassure them. Tell the friendliest relative one small story about how you two look after each other."
