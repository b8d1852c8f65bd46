# Whether a partner or relative will give up drink, smoking, gaming or another habit. It is never the asker's fault, and enduring it is never advised.
slow: true
"yes": "{{ person.nom | capitalize }} has a real chance of leaving this habit behind."
almost: "{{ person.nom | capitalize }} may well break the habit, though probably not at the first try."
not-yet: "{{ person.nom | capitalize }} does not seem ready to give up the habit yet."
"no": "As things stand, the cards do not see {{ person.obj }} stopping without outside help."
dated: "{{ person.nom | capitalize }} may begin to turn away from the habit {{ time }}."
early: "A first sign of {{ person.obj }} wanting to stop may come {{ time }}."
undated: "The cards can put no date on {{ person.obj }} giving up."
out:
  clarity:
    with: doubt
    why: "The hopeful thing is that {{ person.nom }} is starting to see the habit for what it is."
    for: "{{ they.nom | capitalize }} can be honest in quiet moments about what it costs. A reason of {{ they.its }} own will hold better than any supplied for {{ they.obj }}."
    against: "The wavering over whether there is really a problem is beginning to settle."
    close: "So leave that honest thought to be {{ they.its }} own, and keep your limits as they are. If {{ they.nom }} should raise it, ask what kind of help {{ they.nom }} would accept."
  support:
    with: strain
    why: "{{ person.its | capitalize }} chances of stopping are best with proper help."
    for: "{{ they.nom | capitalize }} can have the support of people trained for this, who know how to make giving up safe. You were never meant to be the whole team."
    against: "The strain of carrying it between you is starting to ease, as outside help becomes thinkable."
    close: "The more those people take on, the more you can rest. Find the number of one good service for {{ they.obj }}, and one for families, which is for you."
  steadiness:
    with: past
    why: "{{ person.nom | capitalize }} stands to beat this habit one ordinary day at a time."
    for: "{{ they.nom | capitalize }} can be persistent about what matters to {{ they.obj }}, and each attempt teaches something for the next. None of that effort falls to you."
    against: "The old routine is losing some of its pull, and there are hours now that it no longer owns."
    close: "So leave the counting of days to {{ they.obj }}, and use the freer hours yourself. Plan something this week that you will enjoy however {{ they.its }} day has gone."
failed:
  others:
    with: clarity
    why: "Giving up is a decision that only {{ person.nom }} can make."
    for: "You see the situation clearly. You did not cause this habit, and you know what it costs you."
    against: "The choice stays with {{ they.obj }}, however well you argue. Searching for the perfect words can take over your life, and leave you feeling that you failed at something never in your power."
    close: "So turn that clear sight on the decisions that are yours. Write down what you will and will not accept, for your own eyes first."
  strain:
    with: support
    why: "{{ person.its | capitalize }} habit is taking a toll on you as well."
    for: "There is help meant for you, from doctors, helplines and other families, and you do not need {{ they.its }} agreement to use it."
    against: "Part of you is always on watch, noticing the signs and judging the mood. It is tiring in a way that nobody sees, and it crowds out your own needs."
    close: "Those people can look after you for a change, whatever {{ they.nom }} may decide. Speak to one of them this week, and today if you ever feel unsafe."
  past:
    with: clarity
    why: "{{ person.nom | capitalize }} is up against a habit that has had a long time to dig in."
    for: "You have an honest memory, and can tell a real change from a good week."
    against: "The old pattern returns at the same hours and in the same moods, even after a sincere promise. When it does, that is no measure of how much you matter."
    close: "So trust that honest memory, and go by actions over time. Decide privately what real change would look like, such as {{ they.its }} seeking help."
  silence:
    with: support
    why: "{{ person.its | capitalize }} habit has become something that is not talked about."
    for: "You have someone who would listen without gossiping, and there are advisers who hear this every day."
    against: "{{ they.nom | capitalize }} may change the subject, and you may feel disloyal raising it elsewhere. The quiet lets {{ they.obj }} believe that it affects nobody, and leaves you alone with it."
    close: "The silence can be broken with someone safe, before you ever raise it with {{ they.obj }}. Tell one trusted person how things really are, without making them sound better."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} keeps moving the day for giving up a little further off."
    for: "You still have an appetite for life, and interests that have nothing to do with {{ they.its }} habit."
    against: "There is always a reason why next month would be easier. Your own plans can end up postponed as well, all waiting for the same day."
    close: "So let your interests keep their own calendar. Choose one thing that you have been saving until {{ they.nom }} stopped, and give it a date regardless."
  doubt:
    with: steadiness
    why: "{{ person.nom | capitalize }} is in two minds about stopping, and you hear from both."
    for: "You are steady. What you think about this habit stays the same from one day to the next."
    against: "One morning {{ they.nom }} may swear to give up, and by evening see no problem. Following each swing raises and drops your hopes until you question your own eyes."
    close: "Your steady view need not swing with {{ they.its }} mood. Put it into two sentences in a private note, and reread them whenever you start to doubt yourself."
