# Whether to skip an event. What it is, and whether the asker has promised to attend, are not known.
doing: "skipping the event"
"yes": "The cards see no harm in your sitting this one out."
almost: "You can skip it, provided that you let the right person know."
not-yet: "Do not cry off just yet."
"no": "The cards lean against skipping it, unless you are unwell or feel unsafe."
advice: "Ask whether it is the occasion you mind, or only the getting there."
out:
  clarity:
    with: doubt
    why: "You know that you do not want to go, and you have checked more than once."
    for: "You are clear about what deserves your time, and this is a considered answer."
    against: "The fear of missing something is fading. When you picture the event going on without you, what you mostly feel is peace."
    close: "So trust the clear answer, and give it without embroidery. Check that nothing is required of you there, then send one polite line to whoever needs it."
  warmth:
    with: others
    why: "You can miss the event without neglecting the people."
    for: "Your goodwill shows in plenty of other ways, and nobody who knows you measures it by attendance."
    against: "The worry about what will be said is dwindling. You are realising that an empty chair is discussed for about a minute."
    close: "A little goodwill sent ahead will take care of that minute. Let the organiser know kindly, and remember to ask afterwards how it went."
  steadiness:
    with: strain
    why: "Missing one event would give you back some hours that you have a use for."
    for: "You turn up steadily for most things, and a record like that can stand a gap."
    against: "The feeling that you must be everywhere is easing, and you are noticing how much you would like to stop."
    close: "So draw on your good record, and spend the hours properly. Send word as soon as you can, and decide now what you will do with the time, even if it is nothing."
failed:
  haste:
    with: steadiness
    why: "The urge to cancel is strongest just when you are least able to judge it."
    for: "You are steady about plans as a rule, and have sat out many a passing wish to stay at home."
    against: "One flat moment, and the excuse is typed and sent. The relief lasts ten minutes, and the event goes on without you for hours."
    close: "So let your steadiness see whether this wish passes too. Find out the latest that you can decently decide, and send nothing before you have eaten and rested."
  others:
    with: warmth
    why: "Your absence would land on somebody, and you have not yet worked out whom."
    for: "You are considerate, and would hate to leave a person stranded for the sake of a free afternoon or evening."
    against: "Other people have made their own plans around who is coming. You might be one face in fifty, or the one that somebody was counting on."
    close: "Let your consideration find out which. Ask whoever is organising it how much depends on you, before you say anything about staying away."
  doubt:
    with: clarity
    why: "You cannot tell whether you dislike this event or only the thought of setting out."
    for: "You are honest with yourself, and know the difference between a reason and an excuse."
    against: "Skip it while unsure, and you will attend in your head anyway. You will wonder what is happening, and get neither the event nor the rest."
    close: "So put it to an honest test. Imagine being there already, with the journey done, and notice whether you still want to be at home."
  silence:
    with: clarity
    why: "Skipping the event is simple, and it is the telling that you are avoiding."
    for: "You can be plain and truthful in very few words, which is all that an apology for absence needs."
    against: "The temptation is to say nothing, or invent a headache. Then one missed event becomes a story to keep up, or a person to avoid."
    close: "See whether the plain truth would serve before you decide. Draft one honest line saying that you cannot come, and ask yourself whether you could send it."
  strain:
    with: openness
    why: "You are tired enough to cancel anything, and this event happens to be next."
    for: "You are flexible, and can find a middle way between staying to the end and never appearing."
    against: "Tiredness does not sort what drains you from what would do you good. It could have you drop the one worthwhile thing in the week and keep all the rest."
    close: "So be flexible with the whole week before you sacrifice this. Look for something else to drop, and for a shorter way of attending."
  past:
    with: support
    why: "An earlier bad experience is doing most of the arguing for staying away."
    for: "You have someone on your side who could go with you, or help you to think it through."
    against: "You remember how it felt last time, and assume a repeat. If that is only memory, staying away will make the next occasion harder still."
    close: "Let that person help you to tell a memory from a warning. Go over what happened and what is different now; if the trouble is still real, that is a good reason."
