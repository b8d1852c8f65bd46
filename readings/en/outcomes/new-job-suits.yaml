# Whether a new job will suit the asker, and whether they will cope. They may or may not have started.
"yes": "The new job looks set to suit you well."
almost: "The new job should suit you, once the awkward beginning is over."
not-yet: "It will be a while before the new job feels like yours."
"no": "The new job may need some adjusting before it fits you."
dated: "You may feel at home in the new job {{ time }}."
early: "A first good day in the new job may come {{ time }}."
undated: "The cards cannot say when the new job will feel familiar."
out:
  openness:
    with: past
    why: "This new job rewards someone who likes finding things out."
    for: "You are ready to be a beginner again, and that makes the strange routines interesting to you where another person would find them a trial."
    against: "The pull of your old routine is weakening, and you are less inclined to measure everything against it."
    close: "So with fewer backward glances, your curiosity can get on with making the place your own. Start a page of things that you want to understand there, and cross them off as you go."
  steadiness:
    with: doubt
    why: "You will grow into the new job by the ordinary means of doing it daily."
    for: "You are patient with a task until you have it, and the job is made of tasks that come round again and again."
    against: "The fear of being found wanting is dying down. They chose you knowing that you would have things to learn."
    close: "Each task that becomes routine leaves that fear with less to point at. Choose the duty that comes up most often, and get comfortable with that one first."
  warmth:
    with: others
    why: "The people are what will make this new job suit you."
    for: "You bring goodwill with you, and colleagues are quick to explain things to someone who is glad of the help."
    against: "The prospect of being the only stranger is losing its chill. A wall of unfamiliar faces soon turns into a few particular people."
    close: "So a little warmth should be enough to get you counted in. Learn the names of those you will see most, and accept the first invitation to share a break."
failed:
  doubt:
    with: steadiness
    why: "In a new job it is easy to mistake being new for being no good."
    for: "You learn by doing a thing again until it sticks, and everything that you now find easy was learnt that way."
    against: "Everyone else knows where things are and what the abbreviations mean. Beside them you start to wonder whether hiring you was an error, and the wondering crowds out the learning."
    close: "So give repetition its chance before you pass judgement on yourself. Note one thing learnt each working day, and reread the list weekly."
  past:
    with: openness
    why: "The way you are used to doing things is the main obstacle in this new job."
    for: "You were open enough to say yes to something different, and that curiosity will serve you better there than any expertise."
    against: "Old habits make the new place seem wrong whenever it is merely unfamiliar. Each comparison keeps you feeling like a visitor for a little longer."
    close: "Turn your curiosity on the very things that jar. When one of their methods strikes you as odd, ask how it came about before you mention your own."
  silence:
    with: support
    why: "Coping in the new job depends on asking questions."
    for: "You will have help within reach, since the people who took you on have every reason to want you to manage."
    against: "It is tempting to nod at an explanation that you only half followed. A week later it feels embarrassing to ask, and a small gap has become a daily worry."
    close: "So use the help while everyone still expects you to need it. Find out who is the best person for small questions, and take them the one that seems silliest."
  strain:
    with: clarity
    why: "A new job is at its most tiring just when you are trying to judge it."
    for: "You know yourself well enough to tell work that you dislike from work that has merely worn you out."
    against: "New names, new rules and a new routine all draw on the same energy. By evening, any job would look like a mistake."
    close: "Save the question for an hour when your good judgement is awake. On a day off, after a proper sleep, note which parts of the job appeal and which do not."
  ideal:
    with: openness
    why: "The job as advertised and the job as lived are never quite the same."
    for: "You are able to enjoy things that you did not plan on, and the best part of a post is often one that nobody mentioned."
    against: "Hoping that this job will put everything right leaves no allowance for dull afternoons. The first tedious task then feels like a broken promise."
    close: "So let the real job surprise you where the imagined one falls short. Watch for one duty that you unexpectedly enjoy, and ask for more."
  others:
    with: warmth
    why: "Whether the new job suits you will depend a good deal on the people."
    for: "You take a kindly interest in others, and that is how a newcomer gets to be one of the team."
    against: "They have their jokes and loyalties already, and are too busy to think how that looks from outside. It is easy to feel shut out and to withdraw in return."
    close: "Your friendliness will get further with one person than with the whole group at once. Pick a colleague, and ask how they came to work there."
