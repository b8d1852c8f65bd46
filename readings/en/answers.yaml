# The answer and the close. A list holds variants, and the deal chooses one.
#
# Anyone may reach these lines, whatever trouble their question hid. So none tells the asker to go
# ahead or to give up.
#
# `thing` is the matter asked about (matters.yaml), or nothing. `theme`, `helps` and `hinders` are
# the cards' motifs in plain words, from joins.yaml.

# A yes-or-no question with no line of its own in outcomes/. It is about the outcome hoped for.
headline:
  plain:
    "yes": [The cards are on your side., The signs are in your favour., The answer looks like yes.,
      The cards take a hopeful view., The signs are good., The cards lean your way.]
    almost: ["The cards lean your way, with one reservation.", "The signs are mostly good, though not all.",
      There are fair grounds for hope., "It looks hopeful, though not yet settled.",
      More is for you here than against., "The chances look fair, with one thing to see to."]
    not-yet: [The cards say that it is too early., It looks as though this needs more time.,
      "Not yet, say the cards.", The cards say to give it time., Nothing looks settled yet.,
      The answer is still some way off., It is too soon to tell., The cards cannot say yes just yet.]
    "no": ["As things stand, the cards do not promise it.", The cards would not count on it for now.,
      The signs are not encouraging at present., "The cards have their doubts, as things are.",
      For now the cards lean the other way., The cards make no promises this time., It does not look likely just now.,
      The signs are against it for the moment., The cards do not see it happening as things stand.]
  named:
    "yes":
      - The cards are hopeful about {{ thing.nom }}.
      - The signs are good for {{ thing.nom }}.
      - The cards have good news about {{ thing.nom }}.
    almost:
      - There are fair grounds for hope about {{ thing.nom }}.
      - The signs are mostly good for {{ thing.nom }}.
      - The cards are cautiously hopeful about {{ thing.nom }}.
    not-yet:
      - It is too early for the cards to be sure about {{ thing.nom }}.
      - When it comes to {{ thing.nom }}, the cards say not yet.
      - Nothing looks settled yet about {{ thing.nom }}.
    "no":
      - As things stand, the cards make no promises about {{ thing.nom }}.
      - When it comes to {{ thing.nom }}, the signs are not encouraging for now.
  feared_plain:
    "yes": [The cards see no sign of what you fear., The signs are reassuring., The cards do not share your worry.]
    almost: [More here speaks against your fear than for it., The signs are mostly reassuring., It looks better than you fear.]
    not-yet: [The cards neither confirm your fear nor put it to rest., It is too soon for the cards to reassure you.]
    "no": ["The cards cannot rule out what you fear, but that does not make it true.", "The cards cannot put your mind at rest, but they prove nothing either."]
  feared_named:
    "yes": ["The cards do not share your worry about {{ thing.nom }}.", "The cards are reassuring about {{ thing.nom }}."]
    almost: ["The cards are mostly reassuring about {{ thing.nom }}.", "Your worry about {{ thing.nom }} looks larger than its cause."]
    not-yet: ["The cards neither confirm your worry about {{ thing.nom }} nor put it to rest.", "It is too soon for the cards to reassure you about {{ thing.nom }}."]
    "no": ["The cards cannot settle your worry about {{ thing.nom }}, though that is no proof of it."]

# In place of a line of reasons/, for a card whose passage is the user's own.
decider:
  helps: ["What counts most is {{ theme }}."]
  hinders: ["What stands in the way is {{ theme }}."]

# No side is taken on a step that was not recognised, or that calls for a caution (`serious`, `health`).
# `unclear` is for any other form of question that hints at something grave. `warned` follows a
# detail's `warning`. `plain` is all that is said of a step with nothing worrying about it.
# `likely` gets `doing`, the step that only the back-story shows.
undecided:
  step:
    - "The cards cannot tell just what this step involves, so they will not push you either way."
  likely:
    - "If the question is one of {{ doing }}, the cards show you a help and a catch, and take no side."
  plain:
    - "The cards cannot make out just what you are weighing, so they will not pretend to advise you."
  plain_close:
    - "Put another way, the question may get an answer. Someone who knows the details will do better still, and is worth asking before anything that cannot be undone."
  serious:
    - "The cards take no side on a step like this."
  health:
    - "The cards take no side on a matter of health, but if you are wondering whether to have something looked at, do."
  unclear:
    - "The cards are not sure that they understand this question, so they give no verdict."
  warned:
    - "That is only how the cards fell, and no sign either way."
  no_sign:
    - "That is no sign either way, but what turned up may help you think."

# The two sides of each of dilemmas/, for roles.yaml: `stay` is spoken for first, then `leave`.
tie:
  stay: {stay: staying, leave: leaving}
  return: {stay: trying again, leave: staying apart}
  keep: {stay: keeping in touch, leave: stepping back}
  peace: {stay: making peace, leave: keeping your distance}
  wait: {stay: waiting, leave: moving on}
  invest: {stay: investing, leave: keeping your money}
  sue: {stay: pursuing it, leave: settling it another way}
  sign: {stay: signing, leave: holding off}
  parent-care: {stay: care at home, leave: a care home}
  red-flag: {stay: giving it time, leave: taking it seriously}

# These get `chosen`, its `rival`, the list `options`, and the two largest counts freed, `count` and
# `rest`, and the winner's `colour` if it has one. `quoted` is how choices/ gets an option.
choice:
  quoted: "“{{ chosen }}”"
  headline:
    clear: ["The cards choose “{{ chosen }}”, by a clear margin.", "The cards come down clearly for “{{ chosen }}”."]
    narrow: ["The cards choose “{{ chosen }}”, by a small margin.", "The cards lean to “{{ chosen }}”, though not by much."]
    sooner: ["The cards pick “{{ chosen }}”, but only just."]
    level: ["It is a dead heat between {% if options[2:] %}your options{% else %}“{{ options[0] }}” and “{{ options[1] }}”{% endif %}."]
  division:
    colours: "{% if colour %}{{ colour }} stood for that, and {{ 'black' if colour == 'red' else 'red' }} for the other.{% else %}Red stood for the first option, and black for the second.{% endif %}"
    suits: "Hearts, diamonds, clubs and spades stood for your options, in that order."
    shares: "Each option took an equal share of the {{ 'tiles' if tiles else 'deck' }}."
  tally:
    clear: &tally "{% if colour %}{{ count.word }} {{ colour }} {{ 'card' if count.n == 1 else 'cards' }}{% else %}{{ count.cards }} of the winner's{% endif %} went free, against {{ rest.word if rest.n else 'no' if colour else 'none' }}{% if colour %} {{ 'black' if colour == 'red' else 'red' }}{% elif options[2:] %} for the next best{% endif %}."
    narrow: *tally
    sooner: "The count was level, but {{ colour or 'the winner' }} got there first."
    level: "{{ 'The leaders went free at just the same pace.' if options[2:] and count.n else 'Both sides went free at just the same pace.' if count.n else 'Nothing went free on any side.' }}"

# For what has no line of its own in outcomes/. These get `time`, and for a step `doing`.
when:
  dated:
    step: ["The best time for {{ doing }} looks to be {{ time }}."]
    named: ["When it comes to {{ thing.nom }}, expect a change {{ time }}.", "The cards see news about {{ thing.nom }} {{ time }}."]
    plain: ["Look for a change for the better {{ time }}.", "The cards see things improving {{ time }}."]
  undated:
    step: ["The cards see no good moment yet for {{ doing }}."]
    named: ["When it comes to {{ thing.nom }}, the cards name no date yet."]
    plain: [The cards name no date yet., It is too early for the cards to name a day.]
  times:
    days: {few: within a few days, many: in ten days or so}
    weeks: {few: within two or three weeks, many: in six to eight weeks}
    months: {few: within two or three months, many: in six months or so}
    long: {few: "after a long wait, perhaps most of a year", many: "after a long wait, perhaps a year or more"}
    late: rather later than you expect

# These get the court `card` and its `kind`.
who:
  headline: ["Look to {{ kind }}.", "The cards point to {{ kind }}."]
  grounds: ["That description comes from {{ card.nom }}, the court card that mattered most."]
  blame: ["The cards will not say who, since a wrong name would be unfair to somebody."]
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

# These get a `place` by the deciding card's suit and a `distance` by its rank.
where:
  headline: ["The cards point to {{ place }}, {{ distance }}.", "Think of {{ place }}, {{ distance }}."]
  grounds: ["That is where the deciding {{ 'tile' if tiles else 'card' }} leads."]
  lost: ["The cards have an idea about where to look{% if thing %} for {{ thing.nom }}{% endif %}."]
  distances: {near: close to where you are now, middle: a short journey away, far: further afield than you usually go}
  places:
    meeting:
      H: a gathering of friends or family
      D: somewhere busy, such as a café, a market or an event
      C: a place of work, a class or a club
      S: somewhere quiet, such as a library or an evening lecture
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
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}you have {{ helps }} to draw on, but {{ hinders }} is getting in the way."
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}you can rely on {{ helps }}, but watch out for {{ hinders }}."
    helps:
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}things look good, and you have {{ helps }} to draw on."
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}the signs are good, and you can rely on {{ helps }}."
  how:
    both:
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}the way forward is to rely on {{ helps }} and watch out for {{ hinders }}."
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}what helps most is {{ helps }}, and the thing to tackle is {{ hinders }}."
    helps:
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}the way forward is to rely on {{ helps }}."
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}what helps most is {{ helps }}."
  why:
    both:
      - "The cards cannot know the whole reason, but they point to {{ hinders }}."
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}part of the reason may be {{ hinders }}."
    helps:
      - "{% if thing %}When it comes to {{ thing.nom }}, {% endif %}the cards cannot give the reason, but they see no lasting obstacle."
  feelings:
    both:
      - "Only {{ person.nom }} can say for certain, and the cards show a mixed picture."
      - "The cards cannot read {{ person.its }} mind, and for now the signs are mixed."
    helps:
      - "The cards cannot read {{ person.its }} mind, but what they show is encouraging."
      - "Only {{ person.nom }} can say for certain, but the signs are warm."
  what-ahead:
    both:
      - "The outlook{% if thing %} for {{ thing.nom }}{% endif %} is mixed: you have {{ helps }} to draw on, but {{ hinders }} may get in the way."
      - "The outlook{% if thing %} for {{ thing.nom }}{% endif %} is still open. You can rely on {{ helps }}, but watch out for {{ hinders }}."
    helps:
      - "The outlook{% if thing %} for {{ thing.nom }}{% endif %} is bright, and you have {{ helps }} to draw on."
      - "The outlook{% if thing %} for {{ thing.nom }}{% endif %} is good, thanks above all to {{ helps }}."

# As `open`, with `period`.
day:
  periods:
    {today: today, tomorrow: tomorrow, week: in the week ahead, month: in the month ahead,
     year: in the year ahead, monday: on Monday, tuesday: on Tuesday, wednesday: on Wednesday,
     thursday: on Thursday, friday: on Friday, saturday: on Saturday, sunday: on Sunday,
     january: in January, february: in February, march: in March, april: in April, may: in May,
     june: in June, july: in July, august: in August, september: in September, october: in October,
     november: in November, december: in December, spring: in the spring, summer: in the summer,
     autumn: in the autumn, winter: in the winter, weekend: at the weekend}
  headline:
    both:
      - "{{ period }}, rely on {{ helps }} and watch out for {{ hinders }}."
      - "You have {{ helps }} to draw on {{ period }}, but {{ hinders }} may get in the way."
      - "{{ period }}, {{ helps }} can take you a long way, but beware of {{ hinders }}."
      - "You can rely on {{ helps }} {{ period }}, but allow for {{ hinders }}."
      - "The thing to watch {{ period }} is {{ hinders }}, and the best answer to it is {{ helps }}."
      - "{{ period }}, {{ helps }} will serve you well, but keep an eye on {{ hinders }}."
      - "Things look mixed {{ period }}, so rely on {{ helps }} and allow for {{ hinders }}."
      - "{{ period }}, beware of {{ hinders }}, and remember that you have {{ helps }} to draw on."
    helps:
      - "Things look good {{ period }}, and you have {{ helps }} to draw on."
      - "The signs are good {{ period }}, and what helps most is {{ helps }}."
      - "{{ period }}, {{ helps }} should take you a long way."
      - "Little stands in your way {{ period }}, and {{ helps }} will serve you well."

# The one card of a short reading, and its last line. These get `card`, its `deed` and its old `sign`.
short:
  sign:
    - "The answer rests on {{ card.nom }}, {{ sign }}. It {{ deed }}."
    - "The deciding {{ 'tile' if tiles else 'card' }} is {{ card.nom }}, {{ sign }}. It {{ deed }}."
  doubt:
    - "The one doubt is {{ card.nom }}, {{ sign }}. It {{ deed }}."
  lost:
    - "The clue is {{ card.nom }}, {{ sign }}. It {{ deed }}."
  level:
    - "Even {{ card.nom }}, which {{ deed }}, declines to give a casting vote."
  tie_break:
    - You may have one yourself. Picture being told that it has to be the first, and notice whether you feel relieved or cheated.
  close:
    - The cards have been wrong before, so take them lightly.
    - It is only the cards' best guess, of course.
  unrecognised:
    - The cards caught only the drift of your question, so take this lightly. Put another way, it may get a fuller answer.

# The last paragraph, where joins.yaml has no line: with a user's own passage, one card, or a choice.
close:
  both: ["So set {{ helps }} against {{ hinders }}."]
  alone: ["The thing to look after, then, is {{ helps }}.", "So make the most of {{ helps }}."]
  chosen:
    - "All things considered, the cards would go with “{{ chosen }}”."
    - "On balance, then, “{{ chosen }}” has more to offer you."
  test:
    - If you were hoping for a different answer, that tells you what you really want.
    - See whether you are pleased or disappointed, because that is worth more than any card.
  undecided:
    - See whether that rings true. If you are weighing a step that cannot be undone, talk it over first with someone you trust.
  likely:
    - Only you can tell whether the help outweighs the catch. Write each down in your own words, and see which you keep coming back to. If the step cannot be undone, talk it over first with someone you trust.
  tie:
    - Ask which is truer of an ordinary week, and talk it over with a friend. Should fear ever come into it, your safety comes first.

# After a grave question, which gets no cards. This gets only `question`, from care.yaml.
instead: "If you would like a reading, “{{ question }}” is a question that the cards can take."

# For a user's own lines under `verdict`, `direction` and `feared`, which get this as `matter`.
matter: {general: in this matter, love: in love, work: in your work, money: over money, journey: on this journey}
