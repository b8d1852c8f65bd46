# What a parent, child or other relative feels about the asker, and whether they are proud. Which relative, and how close they are, is not known.
"yes": "{{ person.nom | capitalize }} is fonder and prouder of you than you are told."
almost: "{{ person.nom | capitalize }} cares about you, though it does not always come out well."
not-yet: "{{ person.nom | capitalize }} cares about you, but has not yet found a way to say so."
"no": "{{ person.nom | capitalize }} cannot show what you need just now, which is no measure of you."
dated: "{{ person.nom | capitalize }} may show you more of {{ they.its }} heart {{ time }}."
early: "A small sign of {{ person.its }} affection may come {{ time }}."
undated: "The cards cannot say when {{ person.nom }} will put it into words."
out:
  steadiness:
    with: silence
    why: "{{ person.nom | capitalize }} is proud of the way that you keep going."
    for: "You have persevered with things that were not easy, and family are the ones who know what that took."
    against: "The family shyness about saying such things is wearing off a little. Praise is getting nearer the surface, though it is likely to come out gruffly."
    close: "So if {{ they.nom }} should mention how well you have managed, however gruffly, take it as pride. Say thank you, and resist the urge to make a joke of it."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} loves you in a settled way that old disagreements have not shifted."
    for: "You have shown your affection in many small ways, and {{ they.nom }} will remember some that you have long forgotten."
    against: "Any old hurts between you are losing their sting, and can be mentioned now without spoiling the day."
    close: "As the hurts fade, it is easier to enjoy the affection. Find a photograph of a good day together, and ask {{ they.obj }} about it."
  openness:
    with: ideal
    why: "{{ person.nom | capitalize }} is coming to enjoy you as a person, as well as a relation."
    for: "You have a curiosity and a way of seeing things that are your own, and they bring something fresh into the family."
    against: "The fixed idea of what you ought to be is loosening on both sides, and being different no longer has to mean falling short."
    close: "So there is room now to be curious about each other. Show {{ they.obj }} something that you love, and ask to be shown something back."
failed:
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to care about you, and to assume that it goes without saying."
    for: "You are affectionate, and you notice the small ways in which people look after each other."
    against: "You can talk about meals and arrangements for years without reaching “I am proud of you”. It is no weakness to want to hear it."
    close: "Affection comes easily to you, so you could be the one who says it first. If it feels comfortable, tell {{ they.obj }} one thing that you admire, and expect no speech in return."
  past:
    with: clarity
    why: "{{ person.nom | capitalize }} still sees you partly as the person that you used to be."
    for: "You have a clear sense of who you are today, and of how much you have changed over the years."
    against: "Old family habits are strong. One familiar remark can put you both back in your old roles, and then {{ they.nom }} cannot see how you have grown."
    close: "So remember who you are now, even when you are treated as you were then. Have one piece of your present life ready to talk about."
  ideal:
    with: openness
    why: "{{ person.its | capitalize }} feelings for you are mixed up with expectations of you."
    for: "You are open to more than one way of living well, and you have let your own life take its own shape."
    against: "Every family has an idea of how each member ought to be. Measuring yourself against it makes even an innocent question from {{ they.obj }} sound like disappointment."
    close: "So keep an open mind about what counts as doing well. Write down something that you are proud of, whether or not {{ they.nom }} would understand it."
  strain:
    with: steadiness
    why: "{{ person.its | capitalize }} own worries are covering up much of what {{ they.nom }} may feel for you."
    for: "You are steady enough in yourself to know that somebody else's bad mood is not always about you."
    against: "Tired people often have least patience left for their own family. If you take that for {{ they.its }} true opinion, you will be hurt for nothing."
    close: "So stay steady, and do not judge {{ they.its }} feelings by a tired day. Think of the last time that {{ they.nom }} felt really rested, and how you were treated then."
  others:
    with: support
    why: "Comparing yourself with others makes it hard to see what you mean to {{ person.obj }}."
    for: "You have people who like you exactly as you are, and who have never ranked you against a single relation."
    against: "When somebody else gets {{ they.its }} praise or {{ they.its }} time, it can feel as though there is less for you. Keeping score spoils occasions that you might have enjoyed."
    close: "So spend time with the people who never compare you with anyone. Talk to one of them before you next see the family, and again afterwards."
  doubt:
    with: clarity
    why: "{{ person.its | capitalize }} feelings for you come out in ways that are easy to misread."
    for: "You are fair-minded, and you can weigh a whole relationship instead of its latest five minutes."
    against: "Mixed signals are hardest from family, where one sharp remark can outweigh ten kind ones. You can spend days wondering which {{ they.nom }} really meant."
    close: "So be fair, and count the kind moments as well as the sharp ones. Note both for a month, and then read the whole list."
