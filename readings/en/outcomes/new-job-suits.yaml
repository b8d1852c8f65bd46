# Whether a new job will suit the asker, and whether they will cope. They may or may not have started.
"yes": "The new job looks set to suit you well."
almost: "The new job should suit you, once the awkward beginning is over."
not-yet: "It will be a while before the new job feels like yours."
"no": "The new job may need some adjusting before it fits you."
dated: "You may feel at home in the new job {{ time }}."
early: "A first good day in the new job may come {{ time }}."
undated: "The cards cannot say when the new job will feel familiar."
open:
  what-ahead:
    out: "The new job looks set to go well for you."
    failed: "The new job may take some settling into."
details:
  fraud:
    signs: ["fraud, imposter, impostor, blag*, wrong person, before they notice"]
    "yes": "You look more than equal to the new job."
    almost: "You should prove equal to the new job, once the awkward beginning is over."
    not-yet: "It will be a while before you feel equal to the new job."
    "no": "The new job may stretch you at first, which does not make you a fraud."
    note: "They saw the other candidates and picked you, and feeling like a fraud is commonest in people who care about doing well."
  bad-last:
    signs: ["toxic, than the last|old, as the last"]
    note: "After a place that did not suit you, it takes a while to stop bracing, but you do know now what to watch for."
  manager:
    signs: ["a manager, managing, team lead*, supervisor"]
    "yes": "Being in charge looks set to suit you."
    almost: "Being in charge should suit you, once the awkward beginning is over."
    not-yet: "It will be a while before being in charge feels natural."
    "no": "Being in charge may take some adjusting to."
    note: "Nobody is born knowing how to manage people, and remembering your own best boss is a good start."
  first-job:
    signs: ["grad, graduate, first proper|real? job, after uni, first year|class"]
    note: "Nobody expects a beginner to know the job yet, and everyone around you once had a first week too."
  regret:
    signs: ["regret*"]
    "yes": "The cards do not see you regretting the new job."
    almost: "You may have a pang or two, but the new job should prove worth it."
    not-yet: "It is too soon to know how you will feel about the change."
    "no": "You may have second thoughts before the new job fits you."
  fit-in:
    signs: ["fit in"]
    "yes": "You look set to fit in well at the new job."
    almost: "You should fit in, once the awkward beginning is over."
    not-yet: "It will be a while before you feel one of the team."
    "no": "Fitting in there may take some adjusting on both sides."
  cope:
    signs: ["cope, hack, manage, up to, any good at, be any good, get through"]
    unless: ["any good for me"]
    "yes": "You look well able to cope with the new job."
    almost: "You should cope, once the awkward beginning is over."
    not-yet: "It will be a while before you feel on top of the new job."
    "no": "The new job may stretch you at first, so accept all the help on offer."
out:
  openness:
    with: past
    why: "You like finding things out, and there will be plenty to discover there."
    for: "You are ready to be a beginner again, and that makes the strange routines interesting to you where another person would find them a trial."
    against: "The pull of your old routine is weakening, and you are less inclined to measure everything against it."
    close: "So as you miss the old ways less, you can enjoy learning the new ones. Start a page of things that you want to understand, and cross them off as you go."
  steadiness:
    with: doubt
    why: "You will grow into the work simply by doing it every day."
    for: "You are patient with a task until you have it, and the job is made of tasks that come round again and again."
    against: "The doubt about whether you can cope is dying down. They chose you knowing that you would have things to learn."
    close: "With each task that you master, you will doubt yourself a little less. Choose the duty that comes up most often, and get comfortable with that one first."
  warmth:
    with: others
    why: "Getting on with the people will make you feel at home there."
    for: "You bring goodwill with you, and colleagues are quick to explain things to someone who is glad of the help."
    against: "What the others will make of you is becoming less of a worry. A room full of strangers soon turns into a few people you know."
    close: "So a little friendliness should be enough to make you one of the team. Learn the names of those you will see most, and accept the first invitation to share a break."
failed:
  doubt:
    with: steadiness
    why: "At the start it is easy to mistake being new for being no good."
    for: "You learn steadily, by doing a thing until it sticks, and everything that you now do well was learnt that way."
    against: "When everyone else knows where things are, you may wonder whether you are up to the job. That doubt makes it harder to learn."
    close: "So give yourself time to practise before you judge how you are doing. Note one thing learnt each working day, and reread the list weekly."
  past:
    with: openness
    why: "The main obstacle to settling in is the way you are used to doing things."
    for: "You are open to something different, and that curiosity will serve you as well there as any expertise."
    against: "Old habits make the new place seem wrong whenever it is merely unfamiliar. Each comparison keeps you feeling like a visitor for a little longer."
    close: "So be curious about the things that they do differently. When one of their methods strikes you as odd, ask how it came about before you mention your own."
  silence:
    with: support
    why: "How soon you settle in depends on asking questions."
    for: "You will have help within reach, since the people who took you on have every reason to want you to manage."
    against: "It is tempting to nod at an explanation that you only half followed. A week later it feels embarrassing to ask, and a small gap has become a daily worry."
    close: "So use the help while everyone still expects you to need it. Find out who is the best person for small questions, and take them the one that seems silliest."
  strain:
    with: clarity
    why: "The first weeks are the most tiring, which makes the job hard to judge."
    for: "You know yourself well enough to tell work that you dislike from work that has merely worn you out."
    against: "New names, new rules and a new routine all draw on the same energy. By evening, any job would look like a mistake."
    close: "So trust your judgement, but wait until you are rested. On a day off, after a proper sleep, note which parts of the job appeal and which do not."
  ideal:
    with: openness
    why: "The real work is bound to differ from what you have pictured."
    for: "You are open to things that you did not plan on, and the best part of a post is often one that nobody mentioned."
    against: "Hoping that this job will put everything right leaves no allowance for dull afternoons. The first tedious task then feels like a broken promise."
    close: "Keep an open mind, and you may like the job for unexpected reasons. Watch for one duty that you enjoy, and ask for more of it."
  others:
    with: warmth
    why: "How happy you are there will depend a good deal on the people."
    for: "You take a kindly interest in others, and that is how a newcomer gets to be one of the team."
    against: "Other people have their jokes and friendships already, and forget how that looks from outside. It is easy to feel shut out and to keep to yourself."
    close: "Your friendliness will get further with one person than with the whole group at once. Pick a colleague, and ask how they came to work there."
