# What a parent, child or other relative feels about the asker, and whether they are proud. Which relative, and how close they are, is not known.
"yes": "{{ person.nom | capitalize }} is fonder and prouder of you than you hear."
almost: "{{ person.nom | capitalize }} cares about you, though it does not always come out well."
not-yet: "{{ person.its | capitalize }} feeling for you is real, but has not found its words yet."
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
    close: "So when your perseverance gets its gruff mention, recognise it for what it is. Say thank you, and resist the urge to make a joke of it."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} loves you in a settled way that old disagreements have not shifted."
    for: "You have shown your affection in many small ways, and {{ they.nom }} will remember some that you have long forgotten."
    against: "The things that once rankled between you are becoming family history. They can be mentioned now without anybody's face changing."
    close: "With the sore memories quieter, the fond ones can have a turn. Find a photograph of a good day together, and ask {{ they.obj }} about it."
  openness:
    with: ideal
    why: "{{ person.nom | capitalize }} is coming to enjoy you as a person, as well as a relation."
    for: "You have a curiosity and a way of seeing things that are your own, and they bring something fresh into the family."
    against: "The fixed idea of what you ought to be is loosening on both sides, and being different no longer has to mean falling short."
    close: "So there is room now to be curious about each other. Show {{ they.obj }} something that you love, and ask to be shown something back."
failed:
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to assume that in a family the feelings go without saying."
    for: "You are affectionate, and you notice the small ways in which people look after each other, even when they call it something else."
    against: "You can talk about meals and arrangements for years without reaching “I am proud of you”. It is no weakness to want to hear it."
    close: "So lend this family some of your ease with affection. If it feels comfortable, tell {{ they.obj }} one thing that you admire, and expect no speech in return."
  past:
    with: clarity
    why: "{{ person.its | capitalize }} feelings are addressed partly to the person that you used to be."
    for: "You have a clear sense of who you are today, and of how much you have changed since your family parts were handed out."
    against: "Relatives keep old pictures of each other. One familiar remark can put you back in your former role, and you both miss the person who is actually there."
    close: "Hold on to what you know of yourself when the old picture comes out. Have one piece of your present life ready to talk about instead."
  ideal:
    with: openness
    why: "Expectations are getting in the way of {{ person.its }} simple pleasure in you."
    for: "You are open to more than one way of living well, and you have let your own life take its own shape."
    against: "Every family has an idea of how each member ought to be. Measuring yourself against it makes even an innocent question from {{ they.obj }} sound like disappointment."
    close: "So judge your life by your own, roomier standard first. Write down something from this year that you are proud of, whether or not {{ they.nom }} would understand it."
  strain:
    with: steadiness
    why: "{{ person.its | capitalize }} own worries are covering up much of what {{ they.nom }} may feel for you."
    for: "You are a steady part of {{ they.its }} life, and steady enough in yourself to know that a bad mood is not always about you."
    against: "Tired people spend their good manners outside and bring the family what is left. If you read that as {{ they.its }} true opinion, you take on a hurt needlessly."
    close: "Your steadiness lets you wait for a fairer sample. Think of the last time that {{ they.nom }} felt really rested, and how you were treated then."
  others:
    with: support
    why: "Comparison with the rest of the family makes {{ person.its }} feeling for you hard to see."
    for: "You have people who like you exactly as you are, and who have never ranked you against a single relation."
    against: "Whenever somebody else gets {{ they.its }} praise or {{ they.its }} time, it can feel as though yours has been given away. Keeping that score spoils occasions that you might have enjoyed."
    close: "So get your bearings from those who keep no score. Talk to one of them before you next see the family, and again afterwards."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to mix affection and criticism so closely that you cannot tell them apart."
    for: "You are fair-minded, and you can weigh a whole relationship instead of its latest five minutes."
    against: "One sharp remark from family will stay with you longer than ten kind ones. You turn it over for days, wondering whether that was the moment when the truth slipped out."
    close: "Give the kind moments and the sharp ones the same fair hearing. Note both for a month, and believe the whole page."
