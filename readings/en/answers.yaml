# The answer and the close. A list holds variants, and the deal chooses one.
#
# Anyone may reach these lines, whatever trouble their question hid. So none tells the asker to go
# ahead or to give up, except under `should`, which is only for a step that was recognised.
#
# `thing` is the matter asked about (matters.yaml), or nothing. `theme`, `helps` and `hinders` are
# singular noun phrases from the cards' passages.

# A yes-or-no question with no line of its own in outcomes.yaml. It is about the outcome hoped for.
headline:
  plain:
    "yes": [The cards are on your side., The signs are in your favour., The answer is a kind one.,
      The cards take a hopeful view., The signs are good., The cards lean your way.]
    almost: ["The cards lean your way, with one reservation.", "The signs are mostly good, though not all.",
      There are fair grounds for hope., "It looks hopeful, though not yet settled.",
      More is for you here than against., "The chances look fair, with one thing to see to."]
    not-yet: [The cards say that it is too early., It looks as though this needs more time.,
      "Not yet, say the cards.", The cards counsel patience on this one., Nothing looks settled yet.,
      The answer is still some way off.]
    "no": ["As things stand, the cards do not promise it.", The cards would not count on it for now.,
      The signs are not encouraging at present., "The cards have their doubts, as things are.",
      For now the cards lean the other way., The cards make no promises this time.]
  named:
    "yes":
      - The cards are on your side about {{ thing.nom }}.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the signs are good.
      - On {{ thing.nom }}, the cards lean your way.
      - The cards take a hopeful view of this question about {{ thing.nom }}.
    almost:
      - On {{ thing.nom }}, the cards lean your way, with one reservation.
      - There are fair grounds for hope about {{ thing.nom }}.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the signs are mostly good.
      - The cards are cautiously hopeful about {{ thing.nom }}.
    not-yet:
      - On {{ thing.nom }}, the cards say not yet.
      - What you hope for with {{ thing.nom }} looks to need more time.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, it is too early to count on it.
      - The cards counsel patience over {{ thing.nom }}.
    "no":
      - On {{ thing.nom }}, the cards do not promise what you hope, as things stand.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the cards would not count on it for now.
      - On this question of {{ thing.nom }}, the cards have their doubts.
      - With {{ thing.nom }}, the signs are not encouraging at present.
  feared_plain:
    "yes": [The cards see no sign of what you fear., The signs are reassuring., The cards do not share your worry.]
    almost: [More here speaks against your fear than for it., The signs are mostly reassuring., It looks better than you fear.]
    not-yet: [The cards neither confirm your fear nor put it to rest., It is too soon for the cards to reassure you.]
    "no": ["The cards cannot rule it out, though that is no proof of it.", "The cards give no all-clear, but they prove nothing either."]
  feared_named:
    "yes": ["The cards do not share your worry about {{ thing.nom }}.", "On {{ thing.nom }}, the signs are reassuring."]
    almost: ["On {{ thing.nom }}, the signs are mostly reassuring.", "Your worry about {{ thing.nom }} looks larger than its cause."]
    not-yet: ["The cards neither confirm your worry about {{ thing.nom }} nor put it to rest.", "It is too soon for the cards to reassure you about {{ thing.nom }}."]
    "no": ["The cards cannot settle your worry about {{ thing.nom }}, though that is no proof of it.", "On {{ thing.nom }} the cards give no all-clear, but they prove nothing either."]

# What decides it, after a hope, a fear, a step or a time.
decider:
  hope:
    "yes": &tips ["What tips the balance is {{ theme }}.", "What counts most is {{ theme }}.",
      "The deciding thing is {{ theme }}.", "It comes down to {{ theme }}.", "The answer rests on {{ theme }}.",
      "What makes the difference is {{ theme }}."]
    almost: &reservation ["The one thing to watch is {{ theme }}.", "What could still get in the way is {{ theme }}.",
      "The weak spot is {{ theme }}.", "The snag is {{ theme }}.", "What needs attention is {{ theme }}.",
      "The one doubt comes from {{ theme }}."]
    not-yet: &delay ["What holds things up is {{ theme }}.", "The sticking point is {{ theme }}.",
      "What has to shift first is {{ theme }}.", "In the way for now is {{ theme }}.",
      "The difficulty for now is {{ theme }}.", "What slows matters is {{ theme }}."]
    "no": ["What stands in the way is {{ theme }}.", "The chief obstacle is {{ theme }}.",
      "The difficulty, which can change, is {{ theme }}.", "What would have to change is {{ theme }}.",
      "The trouble lies in {{ theme }}.", "What weighs most against it is {{ theme }}."]
  fear:
    "yes": ["What steadies things is {{ theme }}.", "Your best ground for calm is {{ theme }}.", "The reassurance comes from {{ theme }}."]
    almost: ["The one thing to watch is {{ theme }}.", "What still needs attention is {{ theme }}.", "The weak spot is {{ theme }}."]
    not-yet: &worry ["What feeds the worry is {{ theme }}.", "What keeps the doubt alive is {{ theme }}.", "The thing to attend to is {{ theme }}."]
    "no": *worry
  step:
    "yes": *tips
    almost: ["The thing to see to beforehand is {{ theme }}.", "What needs attention beforehand is {{ theme }}.", "The weak spot is {{ theme }}."]
    not-yet: ["The reason to wait is {{ theme }}.", "What has to shift first is {{ theme }}.", "The sticking point is {{ theme }}."]
    "no": ["What would have to change is {{ theme }}.", "The objection is {{ theme }}.", "What weighs against it is {{ theme }}."]
  time: {"yes": *tips, almost: *reservation, not-yet: *delay}

# A recognised step. These get `doing`, from steps.yaml.
should:
  ordinary:
    "yes": ["The cards are in favour of {{ doing }}.", "{{ doing }} has the backing of the cards.", "The cards say yes to {{ doing }}."]
    almost: ["The cards favour {{ doing }}, with a little preparation first.", "{{ doing }} looks right, once you have prepared the ground.", "The cards lean towards {{ doing }}, but not in a rush."]
    not-yet: ["The cards would wait a little before {{ doing }}.", "It looks too soon for {{ doing }}.", "{{ doing }} can wait a while, say the cards."]
    "no": ["The cards are against {{ doing }} as things stand.", "As things are now, the cards do not favour {{ doing }}.", "The cards would think again about {{ doing }} just now."]
  weighty:
    "yes": ["The cards lean towards {{ doing }}, though a step that size needs more than their word.", "The cards favour {{ doing }}, provided that the facts do too."]
    almost: ["The cards lean towards {{ doing }}, but only after careful preparation.", "{{ doing }} could be right, once the ground is properly prepared."]
    not-yet: ["The cards would wait before {{ doing }}.", "For a step as large as {{ doing }}, it looks too soon."]
    "no": ["The cards do not favour {{ doing }} as things stand, though the decision is yours.", "As things are now, the cards would think again about {{ doing }}."]

# No side is taken: on a step that was not recognised, or on staying with a person.
undecided:
  step:
    - "The cards cannot tell just what step you mean, so they take no side{% if thing %} on {{ thing.nom }}{% endif %}."
  no_sign:
    - Take that as neither a yes nor a no, and look at where you stand.
    - That is no sign for or against; it only shows where you stand.
  tie:
    - The cards will not decide this for you, but they can show what speaks for each side.
    - Who has a place in your life is for you to say, so the cards only set out both sides.
    - This is yours to decide, and the cards offer one thing to weigh on each side.

# These get `chosen`, the list `options`, and the two largest counts freed, `count` and `rest`.
choice:
  headline:
    clear: ["“{{ chosen }}”, by a clear margin.", "The cards come down clearly for “{{ chosen }}”."]
    narrow: ["“{{ chosen }}”, by a small margin.", "The cards lean to “{{ chosen }}”, though not by much."]
    sooner: ["“{{ chosen }}”, by a whisker.", "The cards pick “{{ chosen }}”, but only just."]
    level: ["Nothing parts your options, so the cards leave the choice with you."]
  division:
    colours: "Red stood for “{{ options[0] }}” and black for “{{ options[1] }}”."
    suits: "Hearts, diamonds, clubs and spades stood for your options, in that order."
    shares: "Each option took an equal share of the {{ 'tiles' if tiles else 'deck' }}."
  tally:
    clear: &tally "The winning side freed {{ count.cards }}, against {{ rest.word if rest.n else 'none' }}{{ ' for the next best' if options[2:] else '' }}."
    narrow: *tally
    sooner: "The count of freed {{ 'tiles' if tiles else 'cards' }} was level, but the winner's went sooner."
    level: "{{ 'The best shares went free at the same pace.' if count.n else 'None of them went free.' }}"

# These get `event`, from outcomes.yaml or for a `step` from steps.yaml, and `time`.
when:
  dated:
    event: ["Look for {{ event }} {{ time }}.", "The cards point to {{ event }} {{ time }}."]
    step: ["The cards would put the time for {{ event }} {{ time }}."]
    first_sign: ["Look for the first step towards {{ event }} {{ time }}.", "The first hint of {{ event }} may come {{ time }}."]
    named: ["On {{ thing.nom }}, look for movement {{ time }}.", "With {{ thing.nom }}, the cards see things moving {{ time }}."]
    plain: ["Look for a change for the better {{ time }}.", "The cards see things improving {{ time }}."]
  undated:
    event: ["The cards set no date for {{ event }} yet.", "It is too early for the cards to put a date on {{ event }}."]
    step: ["The cards see no good moment yet for {{ event }}."]
    named: ["On {{ thing.nom }}, the cards name no date yet."]
    plain: [The cards name no date yet., It is too early for the cards to name a day.]
  first: ["What has to move first is {{ theme }}.", "The clock starts once something is done about {{ theme }}."]
  times:
    days: {few: within a few days, many: in ten days or so}
    weeks: {few: within two or three weeks, many: in six to eight weeks}
    months: {few: within two or three months, many: in six months or so}
    long: {few: "after a longish wait, perhaps most of a year", many: "after a long wait, perhaps a year or more"}
    late: rather later than you expect

# These get the court `card` and its `kind`.
who:
  headline: ["Look to {{ kind }}.", "The cards point to {{ kind }}."]
  grounds: ["The portrait is that of {{ card.nom }}, the court card that mattered most."]
  blame: [The cards name nobody and accuse nobody., "Cards cannot name a culprit, and it would be unfair to let them."]
  kinds:
    KH: someone warm and quick to act, who offers help before being asked
    QH: someone affectionate and loyal, who remembers what you told them
    JH: someone who is a friend first, and may be close by already
    KD: someone forceful and sure of their opinions, who is hard to overlook
    QD: someone sociable and quick with a joke, who seems to know everybody
    JD: someone young in manner, who knows what they want and says so
    KC: someone honest and steady, who does what they said they would
    QC: someone gentle and attentive, whom people find easy to like
    JC: someone practical and dependable, who turns up when there is work to do
    KS: someone serious and ambitious, who is used to responsibility
    QS: someone independent and sharp-eyed, who has been through a good deal
    JS: someone easy-going and well-meaning, who is seldom in a hurry

# These get the deciding `card`, a `place` by its suit and a `distance` by its rank.
where:
  headline: ["The cards point to {{ place }}, {{ distance }}.", "Think of {{ place }}, {{ distance }}."]
  grounds: ["The suit of {{ card.nom }} gives the kind of place, and its rank the distance."]
  lost: [The cards can offer one kind of place to try., The cards have one suggestion for the search.]
  distances: {near: close to where you are now, middle: a short journey away, far: well outside your usual round}
  places:
    meeting:
      H: a gathering of friends or family
      D: somewhere busy, such as a café, a market or an event
      C: a place of work, a class or a club
      S: somewhere you go for a serious errand
    living:
      H: a friendly neighbourhood with people you know in it
      D: a lively district with shops and good connections
      C: a practical spot that suits your working day
      S: a quiet, orderly place with room to yourself
    travel:
      H: somewhere warm and welcoming
      D: a bright, busy city
      C: green country with plenty to do
      S: an old town with some history to it
    work:
      H: a small, friendly place where people know each other
      D: a brisk place that deals in trade or news
      C: a solid, hard-working place with a practical bent
      S: a large institution with clear rules
    any:
      H: somewhere homely, among people who know you
      D: somewhere bright and busy, with people about
      C: somewhere that people work or learn together
      S: somewhere orderly, with a person whose job is to help

# No verdict. `both` gets `helps` and `hinders`; `helps` is for when nothing stands against.
open:
  balance:
    both: ["What helps here is {{ helps }}, and what hinders is {{ hinders }}."]
    helps: ["What helps most here is {{ helps }}."]
  plain:
    both:
      - "{% if thing %}With {{ thing.nom }}, what{% else %}What{% endif %} helps is {{ helps }}, and what hinders is {{ hinders }}."
      - "{% if thing %}On {{ thing.nom }}, the{% else %}The{% endif %} cards find your strength in {{ helps }} and your difficulty in {{ hinders }}."
    helps:
      - "{% if thing %}With {{ thing.nom }}, what{% else %}What{% endif %} helps most is {{ helps }}."
      - "{% if thing %}On {{ thing.nom }}, the{% else %}The{% endif %} cards find your strength in {{ helps }}."
  how:
    both:
      - "{% if thing %}With {{ thing.nom }}, start{% else %}Start{% endif %} from {{ helps }}, and watch out for {{ hinders }}."
      - "{% if thing %}With {{ thing.nom }}, the{% else %}The{% endif %} way in is through {{ helps }}, and the thing to work on is {{ hinders }}."
    helps:
      - "{% if thing %}With {{ thing.nom }}, start{% else %}Start{% endif %} from {{ helps }}."
      - "{% if thing %}With {{ thing.nom }}, the{% else %}The{% endif %} way in is through {{ helps }}."
  why:
    both:
      - "The cards cannot know the whole reason, but {% if thing %}with {{ thing.nom }} {% endif %}they point to {{ hinders }}."
      - "{% if thing %}With {{ thing.nom }}, part{% else %}Part{% endif %} of the reason may be {{ hinders }}."
    helps:
      - "The cards find no lasting cause{% if thing %} for worry over {{ thing.nom }}{% endif %}, and point instead to {{ helps }}."
  feelings:
    both:
      - "The cards cannot read {{ person.its }} mind, but between you they show {{ helps }}, clouded by {{ hinders }}."
      - "Only {{ person.nom }} can say for certain; the cards see {{ helps }} on one side and {{ hinders }} on the other."
    helps:
      - "The cards cannot read {{ person.its }} mind, but what they show is encouraging, and rests on {{ helps }}."
      - "Only {{ person.nom }} can say for certain, but the signs are warm, and the chief of them is {{ helps }}."
  what-ahead:
    both:
      - "What lies ahead{% if thing %} for {{ thing.nom }}{% endif %} turns on two things: {{ helps }} and {{ hinders }}."
      - "In the time ahead{% if thing %} for {{ thing.nom }}{% endif %}, the help is {{ helps }} and the hindrance is {{ hinders }}."
    helps:
      - "What lies ahead{% if thing %} for {{ thing.nom }}{% endif %} looks brighter, thanks to {{ helps }}."
      - "The time ahead{% if thing %} for {{ thing.nom }}{% endif %} is marked by {{ helps }}."

# As `open`, with `period`.
day:
  periods: {today: today, tomorrow: tomorrow, week: in the week ahead, month: in the month ahead, year: in the year ahead}
  headline:
    both:
      - "{{ period }}, lean on {{ helps }} and watch out for {{ hinders }}."
      - "Your help {{ period }} is {{ helps }}, and your hindrance is {{ hinders }}."
      - "{{ period }}, {{ helps }} is with you and {{ hinders }} is in the way."
      - "Count on {{ helps }} {{ period }}, and allow for {{ hinders }}."
      - "Two things matter {{ period }}: {{ helps }}, which helps, and {{ hinders }}, which does not."
      - "{{ period }}, make the most of {{ helps }} and keep an eye on {{ hinders }}."
      - "What serves you {{ period }} is {{ helps }}, and what trips you is {{ hinders }}."
      - "Expect some help {{ period }} from {{ helps }}, and some trouble from {{ hinders }}."
    helps:
      - "{{ period }}, lean on {{ helps }}."
      - "Your best help {{ period }} is {{ helps }}."
      - "{{ period }}, make the most of {{ helps }}."
      - "What serves you {{ period }} is {{ helps }}."

# The one card of a short reading. These get `card`, its `deed` and its old `sign`.
short:
  sign:
    - "The answer rests on {{ card.nom }}, {{ sign }}. It {{ deed }}."
    - "The deciding {{ 'tile' if tiles else 'card' }} is {{ card.nom }}, {{ sign }}. It {{ deed }}."
  doubt:
    - "The one doubt is {{ card.nom }}, {{ sign }}. It {{ deed }}."
  lost:
    - "The clue is {{ card.nom }}, {{ sign }}, which {{ deed }}."
  close:
    - Take it as lightly as it is offered.
    - That is as much as a pack of cards can know about it.

# The last paragraph. In `meet` both phrases point back to the passages; in `keep` the trouble is easing.
close:
  meet:
    - "So set {{ helps }} against {{ hinders }}."
    - "Your best answer to {{ hinders }}, then, is {{ helps }}."
    - "So give more weight to {{ helps }} than to {{ hinders }}."
    - "Lean on {{ helps }}, then, while you deal with {{ hinders }}."
    - "So do not let {{ hinders }} crowd out {{ helps }}."
    - "In short, you have {{ helps }} to draw on and {{ hinders }} to work on."
    - "{{ helps }} gives you a footing from which to tackle {{ hinders }}."
    - "Keep hold of {{ helps }}, then, and turn your attention to {{ hinders }}."
  keep:
    - "With {{ hinders }} on the way out, the thing to look after is {{ helps }}."
    - "So there is less to fear from {{ hinders }}, and more room for {{ helps }}."
    - "As {{ hinders }} fades, make the most of {{ helps }}."
    - "So put {{ hinders }} behind you, and build on {{ helps }}."
    - "{{ helps }} now counts for more than {{ hinders }}."
  alone:
    - "The thing to look after, then, is {{ helps }}."
    - "So make the most of {{ helps }}."
  undecided:
    - Neither card is advice on the step itself. If it is one that cannot be undone, talk it over first with someone you trust.
    - The two describe your footing and settle nothing. A step that cannot be undone is one to talk over first with someone you trust.
  tie:
    - Weigh the two by how you are actually treated, and talk it over with someone who is on your side. If you are ever afraid, your safety comes first.
    - Test both against what really happens between you, and take the time you need. Nobody is owed your closeness, least of all someone who frightens you.

# After a grave question, which gets no cards. This gets only `question`, from care.yaml.
instead: "If you would like a reading, “{{ question }}” is a question that the cards can take."

# For a user's own lines under `verdict`, `direction` and `feared`, which get this as `matter`.
matter: {general: in this matter, love: in love, work: in your work, money: over money, journey: on this journey}
