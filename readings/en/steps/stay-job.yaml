# Whether to stay in the present job. Whether the asker wants to, and whether there is another offer, are not known.
doing: "staying in your job"
"yes": "The cards lean towards your staying in this job, if it treats you decently."
almost: "This job looks worth keeping, provided that something in it changes."
not-yet: "Do not promise to stay in this job just yet."
"no": "The cards doubt that this job suits you as it is, but you decide."
advice: "Name what would have to change there, and a date to look again."
out:
  steadiness:
    with: haste
    why: "There is more to be had from this job by someone who gives it time."
    for: "Your steady work is building up trust, and trust gets a person the better tasks. Elsewhere you would start that again."
    against: "The restless feeling that you ought to be moving on is settling. One bad day no longer seems to call for a decision."
    close: "So put the trust to use while you are calm enough to choose well. Pick one thing that you want from the next six months here, and ask for it."
  warmth:
    with: ideal
    why: "What you like about this job would be harder to replace than it looks."
    for: "You have a real fondness for some part of it, whether the work or the people, and that makes a great many mornings easier."
    against: "The notion of a flawless job somewhere else is losing its shine. You are starting to hear the complaints of those whose work you envied."
    close: "Real fondness counts for more than an imagined job. Note the best moment of each day this week, and see how to get more of them."
  openness:
    with: doubt
    why: "You could stay in this job and still have a change."
    for: "You are curious, and there are corners of the work that you have never tried. It is easier to experiment where you already know the basics."
    against: "The nagging doubt that staying means you have given up is fading. It feels more like a choice, which you can review next year."
    close: "Having something new to learn would keep it feeling like a choice. Find one task or skill at work that intrigues you, and ask to be included."
failed:
  past:
    with: clarity
    why: "Habit is doing more to keep you in this job than the job is."
    for: "You are honest enough to tell the difference between liking a place and knowing where everything is kept."
    against: "The reasons for which you took the post may belong to the past. Since nothing prompts a review, another year can go by without your ever having chosen it."
    close: "So give the job the honest look that you would give a new one. Write it out as an advertisement, drawbacks included, and see whether you would apply."
  delay:
    with: steadiness
    why: "Staying makes sense only if what you are waiting for at work is really coming."
    for: "You have patience, and can work towards something without a reward every week."
    against: "Improvements at work are easily postponed until after the busy spell, and then until after the next. An employer feels no hurry while you go on doing the job so well."
    close: "Your patience will serve you better with an end date on it. Choose the change that matters most, and mark in your diary the day when you will check for it."
  strain:
    with: support
    why: "This job may be taking more out of you than you notice."
    for: "You have people who care about you and see you after work, when you have stopped putting a face on it."
    against: "Tiredness that builds slowly comes to feel normal. You judge the job by whether you can get through it, and forget to count the days off that are spent recovering."
    close: "So let someone who sees those days off do the counting. Ask how you have seemed lately, and hear the whole answer before you explain it away."
  silence:
    with: clarity
    why: "If you stay without a word, your employer will assume that you are content with everything."
    for: "You know what would make this job worth keeping, and it is probably something quite specific."
    against: "Left unspoken, that wish turns into a private test which they do not know they are sitting. They fail it month after month, and you grow a little cooler each time."
    close: "They can only pass if you make the condition clear. Write it in one sentence, ready for your next talk with whoever decides."
  doubt:
    with: openness
    why: "You cannot tell whether this job is worth keeping while you have nothing to compare it with."
    for: "You are open-minded enough to look at other work without feeling that you must either take it or despise it."
    against: "Uncertainty keeps you half in and half out. You start nothing long at work in case you leave, and pursue nothing elsewhere in case you stay."
    close: "One open-minded look outside would give the doubt something to work on. Take a real alternative, and set its pay, hours and prospects beside your own."
  others:
    with: warmth
    why: "You may be staying in this job mainly for other people's sake."
    for: "You are loyal and kind, and it matters to you that nobody is let down. That is worth a great deal in any workplace."
    against: "Other people's convenience can pass for a reason of your own. Yet they have their plans, and you could stay for someone who then moves on."
    close: "So keep the loyalty, and check what else is holding you. Imagine that everybody would manage perfectly well, and list your remaining reasons to stay."
