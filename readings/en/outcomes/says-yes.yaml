# Whether a particular person will say yes if the asker asks, usually for a date. The question may already have been put.
"yes": "{{ person.nom | capitalize }} looks likely to say yes."
almost: "{{ person.nom | capitalize }} leans towards a yes, but may need a moment to get there."
not-yet: "{{ person.nom | capitalize }} does not seem ready to say yes just now."
"no": "As things stand, the cards do not expect a yes from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to say yes {{ time }}."
early: "You may get a first hint of {{ person.its }} answer {{ time }}."
undated: "The cards cannot tell when {{ person.nom }} might be ready to say yes."
details:
  told-no:
    signs: ["keeps saying no, said no twice|again, turned me down twice|again, leave her|him alone, stop asking"]
    warning: "You have had an answer, and the cards will not overrule it."
    note: "That hurts, but asking again would not change it. Leave any next move to {{ they.obj }}."
  arranged:
    signs: ["arranged, rishta, the match, biodata"]
    "yes": "The match looks likely to get a yes."
    almost: "The match may well get a yes, after another conversation."
    not-yet: "It looks too soon for an answer about the match."
    "no": "As things stand, the cards do not expect a yes to this match."
    note: "Hardly anyone is themselves with two families waiting to hear, and your own answer matters just as much."
  proposal:
    signs: ["propos*, pop* the question, marry me, the ring"]
    "yes": "Your proposal looks likely to get a yes."
    almost: "Your proposal leans towards a yes, once the surprise has worn off."
    not-yet: "It may be a little early for a proposal."
    "no": "The cards would talk about marriage together before any proposal."
    note: "The moment can be a surprise, but the subject is best not to be."
  maybe:
    signs: ["said maybe, another time, said ... think about it, said ... busy"]
    note: "A real maybe usually comes back with another day attached, so leave room for that to happen."
    counsel: "Leave the maybe alone for a week, then offer one definite day and let that answer stand."
    avoid: [failed.past]
  earlier-no:
    signs: ["said no, turned me down, rejected me"]
    note: "Circumstances do change, but an earlier no means asking only once, and making it easy to decline."
  official:
    signs: ["be my boyfriend|girlfriend|partner, make it official, be exclusive"]
    "yes": "{{ person.nom | capitalize }} looks ready to make it official."
    almost: "{{ person.nom | capitalize }} leans towards making it official, and may just need a moment."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to put a name to it yet."
    "no": "As things stand, the cards do not show {{ person.obj }} ready to make it official."
    note: "Wanting to know what you are to each other is reasonable, whatever the answer."
  laugh:
    signs: ["laugh at me, pied, humiliat*, embarrass*, make a fool"]
    "yes": "The cards see a yes as far likelier than any embarrassment."
    almost: "You should get a kind hearing, and quite possibly a yes."
    not-yet: "You should get a kind hearing, even if it is not a yes just now."
    "no": "It may not be a yes, but the cards see nothing to be ashamed of in asking."
    note: "Most people are flattered to be asked, especially when it is done out of earshot of their friends."
  at-work:
    signs: ["receptionist, barista, waitress, waiter, bartender, cashier, deli"]
    note: "Someone who is at work cannot easily walk away, so leaving your number is kinder than waiting for an answer."
  colleague:
    signs: ["coworker, colleague, from|at work"]
    note: "You will see each other on Monday either way, so ask in a way that is easy to turn down."
  dance:
    names:
      prom: "prom"
      homecoming: "homecoming, hoco"
      the formal: "formal"
      the ball: "the ball"
      the dance: "the dance"
    "yes": "{{ person.nom | capitalize }} looks likely to say yes to {{ it }}."
    almost: "{{ person.nom | capitalize }} leans towards a yes to {{ it }}, but may need a moment."
    not-yet: "{{ person.nom | capitalize }} may not have decided about {{ it }} yet."
    "no": "As things stand, the cards do not expect a yes to {{ it }}."
    note: "Nearly everyone is privately hoping to be asked, and early and quietly is the best way to do it."
  a-dance:
    signs: ["to dance, dance with me, ceilidh"]
    note: "One dance lasts only a few minutes, which makes it among the easiest things to ask for."
  away:
    signs: ["come away, weekend away, for the weekend, on holiday"]
    note: "Going away together is a bigger yes than dinner, so be clear about the plan and the rooms."
  friend:
    signs: ["my best? friend, friendship, been friends"]
    note: "With a friend, it helps to say that the friendship stands whichever the answer is."
  outing:
    names:
      dinner: "dinner"
      a drink: "drink~"
      coffee: "coffee"
      lunch: "lunch"
      the film: "movie~, cinema, film"
      the matinee: "matinee"
      the gig: "gig, concert"
      mini golf: "mini|crazy golf"
      a walk: "a walk"
    "yes": "{{ person.nom | capitalize }} looks likely to say yes to {{ it }}."
    almost: "{{ person.nom | capitalize }} leans towards a yes to {{ it }}, but may need a moment."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to say yes to {{ it }} just now."
    "no": "As things stand, the cards do not expect a yes to {{ it }}."
    note: "You have a definite plan to offer, and that is much easier to answer than “sometime”."
  nerves:
    signs: ["courage, nervous, scared, terrified, shy"]
    note: "Nerves do no harm here, since they show that the answer matters to you."
out:
  warmth:
    with: doubt
    why: "What counts with {{ person.obj }} is how plainly you like {{ they.its }} company."
    for: "Your liking is sincere and it shows. It would come through even if you got every word in the wrong order."
    against: "Your doubts about all the ways it could go wrong are dying down, and a happy answer is getting easier to picture."
    close: "So there is no need for perfect words, as long as you mean them. Think of one real reason why you like {{ they.obj }}, and be ready to give it."
  clarity:
    with: silence
    why: "A direct question suits {{ person.obj }}, and you are able to put one."
    for: "You know what you are asking for and you do not dress it up, which makes agreeing very simple."
    against: "The shyness that kept you from saying it is passing, and you no longer need to rely on hints."
    close: "So one clear question, in your ordinary voice, is all that it takes. Say it aloud once in private, to hear how reasonable it sounds."
  openness:
    with: means
    why: "It helps that you can fit in with whatever suits {{ person.obj }}."
    for: "You are flexible about the when and the how, so one inconvenient day would not sink the whole idea."
    against: "The practical obstacles are thinning out, and {{ they.nom }} will have fewer reasons to say that it would be lovely but difficult."
    close: "If a snag does come up, you are flexible enough to work round it. Have a second possibility in mind, and if neither suits, let {{ they.obj }} suggest another."
failed:
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is least likely to agree when an answer is wanted on the spot."
    for: "You are steady enough to live with an open question for a few days, even one that matters this much."
    against: "Impatience makes it tempting to press for a reply, just to end the suspense. But a person who is hurried often says no to be safe."
    close: "You can bear a short wait, so offer {{ they.obj }} time to think. Practise adding one sentence to your question: that there is no need to answer now."
  doubt:
    with: clarity
    why: "If you ask too timidly, {{ person.nom }} may not be sure what you mean."
    for: "You know exactly what you are hoping for, and you can put things plainly when you choose."
    against: "Doubt makes it tempting to add “sometime”, “if you like” and “no worries if not”. A vague question gets a vague reply, and then you have that to puzzle over."
    close: "So put it plainly, and you will at least get a clear answer. Write the question in a dozen words or fewer, with no apology in it."
  ideal:
    with: openness
    why: "The bigger the occasion you make of asking, the harder it is for {{ person.obj }} to accept."
    for: "You have a light touch, and can ask for something without making it feel like a test."
    against: "It is easy to pin a whole future on this one answer. If {{ they.nom }} can hear that in your voice, saying yes will feel like a much bigger step."
    close: "So keep the asking simple. Choose a quiet moment and plain words, with nobody looking on."
  others:
    with: support
    why: "The answer depends partly on things in {{ person.its }} life that you cannot see."
    for: "You have people behind you who will think just as well of you, whatever is said."
    against: "Other people and other commitments will affect {{ they.its }} decision. If those led to a refusal, you could easily mistake it for a judgement on you."
    close: "With people who value you close by, one answer will not feel like everything. Arrange to talk to one of them afterwards, whichever way it goes."
  strain:
    with: warmth
    why: "A good question could reach {{ person.obj }} on a bad day."
    for: "You are considerate. You notice how people are, and you would want {{ they.obj }} to agree gladly or not at all."
    against: "To someone who is tired or worried, even a welcome invitation sounds like one more thing to fit in. When you are nervous yourself, that is easy to miss."
    close: "So be your considerate self, and choose the moment with care. Find out first how {{ they.its }} week is going, and save your question if it has been a hard one."
  past:
    with: clarity
    why: "It is easy to expect a no before you have had any answer."
    for: "You can think clearly, and tell what you know from what you only dread."
    against: "The memory of being turned down can make you sound defeated in advance. It can also make a simple pause for thought look like a refusal."
    close: "So set old disappointments aside, and look at how things are now. List what you have really seen from {{ they.obj }} lately, and go by that."
