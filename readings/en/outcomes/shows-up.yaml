# Whether someone will turn up to a date or an occasion, or cancel. It may be a date, a relative, a friend, a tradesman or several guests; an absence is never the asker's fault.
quick: true
"yes": "The cards expect {{ person.obj }} to turn up."
almost: "{{ person.nom | capitalize }} looks likely to come, though perhaps late or after a wobble."
not-yet: "It does not look settled yet whether {{ person.nom }} will come."
"no": "As things stand, the cards would not count on {{ person.obj }} turning up."
dated: "The cards cannot read a watch, but you should know where you stand {{ time }}."
undated: "The cards cannot give a time of arrival, though a quick message might."
open:
  why:
    out: "People mostly cancel over their own muddles, and the next plan stands a better chance."
    failed: "Cancelling usually says more about how a person runs their life than about you."
  any:
    out: "The signs are good that you will not be left waiting."
    failed: "The cards cannot take a register, so make a plan that works whoever comes."
details:
  guests:
    signs: ["will anyone|anybody|people|everyone|nobody|kids, they all, how many, my friends come|turn|show, guests"]
    "yes": "The cards see people turning up for you."
    almost: "Enough people should come, with a few dropping out on the day."
    not-yet: "The numbers do not look settled yet."
    "no": "The cards would plan for a small gathering rather than a crowd."
    note: "A few always drop out of anything, and a personal message brings more people than a general invitation."
  trade:
    names:
      the plumber: "plumber"
      the builder: "builder~"
      the engineer: "engineer"
      the electrician: "electrician"
      the cleaner: "cleaner"
      the babysitter: "babysitter, sitter"
      the buyer: "buyer, marketplace"
      the client: "client"
    "yes": "The cards expect {{ it }} to turn up."
    almost: "The cards expect {{ it }}, though perhaps not on the dot."
    not-yet: "You may be kept waiting for {{ it }}."
    "no": "The cards would not count on {{ it }} without a confirmation."
    note: "Your time is worth something too, so it is quite in order to ask for a call when they set off."
  for-child:
    signs: ["collect|see the kids, my daughter*|son* is? father|dad|mother|mum"]
    note: "It may be kinder not to build it up beforehand, and to have something nice in reserve for the day."
  waiting-now:
    signs: ["mins|minutes|hour late, i am at the, still waiting, not here yet"]
    note: "Send one message, choose the time at which you will stop waiting, and have something nice meanwhile."
  again:
    signs: ["again, always, this time, for once, last two|three|time, has bailed|missed, got form"]
    hopeful: "After being let down before, you are entitled to believe it when you see it."
    doubtful: "When it keeps happening it is a habit of theirs, and no measure of what you are worth."
  maybe:
    signs: ["maybe, might, should be able, not confirmed, will try"]
    note: "A maybe is not a booking, so you need not keep the whole day clear for it."
  big-day:
    names:
      your graduation: "my graduation"
      the wedding: "wedding"
      your birthday: "my birthday"
      the party: "party, housewarming, leaving do"
      the performance: "recital, gig, concert, school play"
      the game: "my game|match"
      the christening: "christening"
    "yes": "The cards expect to see {{ person.obj }} there for {{ it }}."
    almost: "{{ person.nom | capitalize }} looks likely to be there for {{ it }}, if only for part of it."
    not-yet: "It does not look settled yet whether {{ person.nom }} will be there for {{ it }}."
    "no": "As things stand, the cards would not count on {{ person.obj }} being there for {{ it }}."
    note: "Whichever way it goes, try not to spend the occasion watching the door."
  date:
    signs: ["date, stood up"]
    note: "A cheerful “Still on?” a few hours beforehand is ordinary good sense, and nobody worth meeting will mind it."
out:
  clarity:
    with: doubt
    why: "People mostly turn up when they know exactly where and when they are expected."
    for: "You like a plan to be a plan, and you can make one so plain that nobody has to wonder about it."
    against: "The uncertainty is clearing. A quiet phone beforehand often means only that the other side thinks it is all settled."
    close: "So make the details plain once, and then stop wondering. Send the time and the place in a single line, and get on with your day."
  warmth:
    with: strain
    why: "It is much easier to make the effort when you know that you will be welcome."
    for: "You have a way of making people feel expected rather than summoned, and that is hard to cancel on."
    against: "The busyness that gets in the way of plans is letting up, and there is more room in the day for this one."
    close: "So let the welcome be known, now that there is room for it. Send a friendly word beforehand, with no reproach folded inside."
  steadiness:
    with: past
    why: "Most arrangements are kept, and there is no reason in the cards for this to be the exception."
    for: "You keep your own word, and people tend to take more care with someone who plainly does."
    against: "The memory of other plans that fell through is losing its grip, and this one can be taken on its own merits."
    close: "So do your part as usual, and leave old disappointments out of it. Be ready on time, with something pleasant to do while you wait."
failed:
  silence:
    with: clarity
    why: "A plan that nobody has confirmed can mean different things to the people in it."
    for: "You can ask a simple question simply, without apologising for it or turning it into a test."
    against: "It is tempting to keep quiet for fear of seeming pushy. Then one side thinks that it is fixed, while the other thinks that it was only an idea."
    close: "A simple question is better than a day of wondering. Ask for a yes or a no, and say by when you need it."
  others:
    with: openness
    why: "You are competing with whatever else is in somebody's diary, and you cannot see the page."
    for: "You are adaptable, and can make something of a day that does not go as it was drawn up."
    against: "Other people's demands arrive late and loudly. They can push aside a plan that was sincerely meant when it was made."
    close: "So use that adaptability, and have a second plan. Decide now what you would do with the time if it came free."
  past:
    with: steadiness
    why: "Anyone who has been kept waiting before starts bracing for it early."
    for: "You are dependable yourself, and it is perfectly reasonable to want the same in return."
    against: "Old disappointments can make you live through this one in advance. That spoils the hours beforehand, and makes no difference to who comes through the door."
    close: "So rely on your own steadiness rather than on a promise. Settle how long you are willing to wait, and keep to it without guilt."
  ideal:
    with: support
    why: "A great deal seems to be resting on an arrival that you cannot control."
    for: "You have people who do turn up for you, so reliably that it is easy to forget to count them."
    against: "Once you have pictured how it should go, anything else feels like a ruined day. An empty place can take all your attention from the full ones."
    close: "So let the reliable people carry some of the weight. Tell one of them what you are hoping for, and arrange to speak afterwards."
  doubt:
    with: warmth
    why: "People sometimes waver over a plan for reasons that they are embarrassed to give."
    for: "You are understanding, and can take an honest “I cannot” much better than people expect."
    against: "Someone who is unsure tends to put off saying so, in the hope of feeling surer. That is how a small hesitation becomes a last-minute message."
    close: "Your kindness could get you the truth sooner. Say that you would like it to happen, and would rather know early if it cannot."
  strain:
    with: steadiness
    why: "Plans are made on hopeful days and have to be kept on tired ones."
    for: "You can take a change of plan calmly, without deciding on the spot what it says about you."
    against: "An overfull week makes people drop whatever they think will be understood. That is hard on you, even when no slight is meant."
    close: "So stay calm, and keep your own time in view. If it does fall through, leave it to the other side to offer a new day."
