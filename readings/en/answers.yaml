# The answer and the close. A list holds variants, and the deal chooses one.
#
# Anyone may reach these lines, whatever trouble their question hid. So none tells the asker to go
# ahead or to give up, except under `should`, which is only for a step that was recognised.
#
# `thing` is the matter asked about (matters.yaml), or nothing. `theme`, `helps` and `hinders` are
# the cards' motifs in plain words, from joins.yaml.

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
      - The cards are hopeful about {{ thing.nom }}.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the signs are good.
      - The cards have good news about {{ thing.nom }}.
    almost:
      - There are fair grounds for hope about {{ thing.nom }}.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the signs are mostly good.
      - The cards are cautiously hopeful about {{ thing.nom }}.
    not-yet:
      - It is too early for the cards to be sure about {{ thing.nom }}.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the cards say not yet.
      - The cards counsel patience over {{ thing.nom }}.
    "no":
      - As things stand, the cards make no promises about {{ thing.nom }}.
      - Where {{ thing.nom }} {{ 'are' if thing.many is defined else 'is' }} concerned, the cards would not count on it for now.
  feared_plain:
    "yes": [The cards see no sign of what you fear., The signs are reassuring., The cards do not share your worry.]
    almost: [More here speaks against your fear than for it., The signs are mostly reassuring., It looks better than you fear.]
    not-yet: [The cards neither confirm your fear nor put it to rest., It is too soon for the cards to reassure you.]
    "no": ["The cards cannot rule it out, though that is no proof of it.", "The cards give no all-clear, but they prove nothing either."]
  feared_named:
    "yes": ["The cards do not share your worry about {{ thing.nom }}.", "The cards are reassuring about {{ thing.nom }}."]
    almost: ["The cards are mostly reassuring about {{ thing.nom }}.", "Your worry about {{ thing.nom }} looks larger than its cause."]
    not-yet: ["The cards neither confirm your worry about {{ thing.nom }} nor put it to rest.", "It is too soon for the cards to reassure you about {{ thing.nom }}."]
    "no": ["The cards cannot settle your worry about {{ thing.nom }}, though that is no proof of it."]

# In place of a line of reasons/, for a card whose passage is the user's own.
decider:
  helps: ["What counts most is {{ theme }}."]
  hinders: ["What stands in the way is {{ theme }}."]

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

# No side is taken on a step that was not recognised, or that calls for a caution (`serious`).
undecided:
  step:
    - "The cards cannot tell just what step you mean, so they take no side."
  serious:
    - "The cards take no side on a step like this."
  no_sign:
    - That is neither a yes nor a no, but the cards can show what you bring to the decision.
    - That is no sign for or against, though two cards show where you stand.

# Nor on a tie with a person. `stay` and `leave` name the two sides, for roles.yaml.
tie:
  stay:
    headline: ["Whether to stay is for you to decide, so the cards only show what speaks for each side.",
      "The cards will not tell you to stay or to go, but they offer one thing to weigh on each side."]
    stay: staying
    leave: leaving
  return:
    headline: ["Whether to try again with {{ person.obj }} is for you to decide, so the cards only show both sides.",
      "The cards will not tell you whether to give {{ person.obj }} another chance, but they can show both sides."]
    stay: trying again
    leave: staying apart
  peace:
    headline: ["Forgiveness is yours alone to give or keep, so the cards only show what speaks for each side."]
    stay: making peace
    leave: keeping your distance

# These get `chosen`, the list `options`, and the two largest counts freed, `count` and `rest`.
choice:
  headline:
    clear: ["The cards choose “{{ chosen }}”, by a clear margin.", "The cards come down clearly for “{{ chosen }}”."]
    narrow: ["The cards choose “{{ chosen }}”, by a small margin.", "The cards lean to “{{ chosen }}”, though not by much."]
    sooner: ["The cards pick “{{ chosen }}”, but only just."]
    level: ["Nothing parts your options, so the cards leave the choice with you."]
  division:
    colours: "Red stood for the first option and black for the second."
    suits: "Hearts, diamonds, clubs and spades stood for your options, in that order."
    shares: "Each option took an equal share of the {{ 'tiles' if tiles else 'deck' }}."
  tally:
    clear: &tally "The winner had {{ count.cards }} go free, against {{ rest.word if rest.n else 'none' }}{{ ' for the next best' if options[2:] else '' }}."
    narrow: *tally
    sooner: "The count was level, but the winner's {{ 'tiles' if tiles else 'cards' }} went free sooner."
    level: "{{ 'The best shares went free at the same pace.' if count.n else 'None of them went free.' }}"

# These get `event`, from outcomes.yaml or for a `step` from steps.yaml, and `time`.
when:
  dated:
    event: ["Look for {{ event }} {{ time }}.", "The cards point to {{ event }} {{ time }}."]
    step: ["The cards would put the time for {{ event }} {{ time }}."]
    first_sign: ["Look for the first sign of {{ event }} {{ time }}.", "The first hint of {{ event }} may come {{ time }}."]
    named: ["Look for a change in the matter of {{ thing.nom }} {{ time }}.", "The cards see news about {{ thing.nom }} {{ time }}."]
    plain: ["Look for a change for the better {{ time }}.", "The cards see things improving {{ time }}."]
  undated:
    event: ["The cards set no date for {{ event }} yet.", "It is too early for the cards to put a date on {{ event }}."]
    step: ["The cards see no good moment yet for {{ event }}."]
    named: ["The cards name no date yet in the matter of {{ thing.nom }}."]
    plain: [The cards name no date yet., It is too early for the cards to name a day.]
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
  plain:
    both:
      - "{% if thing %}With {{ thing.nom }}, what{% else %}What{% endif %} helps is {{ helps }}, and what hinders is {{ hinders }}."
      - "{% if thing %}With {{ thing.nom }}, the{% else %}The{% endif %} cards find your strength in {{ helps }} and your difficulty in {{ hinders }}."
    helps:
      - "{% if thing %}With {{ thing.nom }}, what{% else %}What{% endif %} helps most is {{ helps }}."
      - "{% if thing %}With {{ thing.nom }}, the{% else %}The{% endif %} cards find your strength in {{ helps }}."
  how:
    both:
      - "{% if thing %}With {{ thing.nom }}, start{% else %}Start{% endif %} from {{ helps }}, and watch out for {{ hinders }}."
      - "{% if thing %}With {{ thing.nom }}, the{% else %}The{% endif %} best help is {{ helps }}, and the thing to deal with is {{ hinders }}."
    helps:
      - "{% if thing %}With {{ thing.nom }}, start{% else %}Start{% endif %} from {{ helps }}."
      - "{% if thing %}With {{ thing.nom }}, the{% else %}The{% endif %} best help is {{ helps }}."
  why:
    both:
      - "The cards cannot know the whole reason, but {% if thing %}with {{ thing.nom }} {% endif %}they point to {{ hinders }}."
      - "{% if thing %}With {{ thing.nom }}, part{% else %}Part{% endif %} of the reason may be {{ hinders }}."
    helps:
      - "The cards find no lasting cause{% if thing %} for worry over {{ thing.nom }}{% endif %}, and point instead to {{ helps }}."
  feelings:
    both:
      - "Only {{ person.nom }} can say for certain, but between you the cards see {{ helps }}, with {{ hinders }} in the way."
    helps:
      - "The cards cannot read {{ person.its }} mind, but what they show is encouraging."
      - "Only {{ person.nom }} can say for certain, but the signs are warm."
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

# The last paragraph, where joins.yaml has no line: with a user's own passage, one card, or a choice.
close:
  both: ["So set {{ helps }} against {{ hinders }}."]
  alone: ["The thing to look after, then, is {{ helps }}.", "So make the most of {{ helps }}."]
  chosen:
    - "Weighing the one against the other, the cards would take “{{ chosen }}”."
    - "On balance, then, “{{ chosen }}” has more to offer you."
  test:
    - If that answer came as a relief, trust it, and if your heart sank, trust that instead.
    - Notice whether that pleased you, for your first reaction is worth more than the cards.
  undecided:
    - Name the step in plain words and ask again, and the cards may say more. If it is one that cannot be undone, talk it over first with someone you trust.
  tie:
    - Weigh the two by how you are actually treated, and talk it over with someone who is on your side. If you are ever afraid, your safety comes first.
    - Test both against what really happens between you, and take the time you need. Nobody is owed your closeness, least of all someone who frightens you.

# After a grave question, which gets no cards. This gets only `question`, from care.yaml.
instead: "If you would like a reading, “{{ question }}” is a question that the cards can take."

# For a user's own lines under `verdict`, `direction` and `feared`, which get this as `matter`.
matter: {general: in this matter, love: in love, work: in your work, money: over money, journey: on this journey}
