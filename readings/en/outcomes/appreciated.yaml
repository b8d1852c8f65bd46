# Whether the asker's work is valued or noticed. The kind of work, and by whom, are not known.
"yes": "Your work is valued more than you are told."
almost: "Your work is noticed, though the credit lags behind it."
not-yet: "The full worth of your work has not sunk in yet."
"no": "For now, your work is getting less notice than it deserves."
dated: "Recognition for your work may come {{ time }}."
early: "A first word of thanks for your work may come {{ time }}."
undated: "The cards cannot say when your work will get its due."
out:
  steadiness:
    with: silence
    why: "People show what they think of your work by how completely they rely on it."
    for: "You deliver so regularly that others make their plans around you without checking. That trust took many ordinary days to earn."
    against: "The habit of leaving it unsaid is starting to give way, and some of that regard is finding its way into words."
    close: "So when the thanks come, take them as meant for all those ordinary days. Answer the next compliment with a simple thank-you, and resist explaining that it was nothing."
  warmth:
    with: doubt
    why: "What people value in your work is the care that goes into it."
    for: "You take trouble over the person as well as the task, and they remember how much easier you made things."
    against: "The suspicion that nobody would notice if you stopped is fading. It never had much evidence behind it."
    close: "As that suspicion goes, you can see how much of your care has been felt. Tell someone else what you value in their work, since they are probably wondering too."
  support:
    with: others
    why: "Your work is spoken of well in conversations that you do not hear."
    for: "You have admirers among the people who use what you do, and they pass your name along when it is needed."
    against: "Those who used to take up all the attention are taking less of it, and quieter contributions are coming into view."
    close: "So there is room now for that good report to travel upwards. Help it along by putting your name on the next piece of work that you are proud of."
failed:
  silence:
    with: openness
    why: "People mention work when it goes wrong, so yours gives them little to say."
    for: "You are interested in how your work lands, and able to hear an honest answer. That makes you an easy person to give an opinion to."
    against: "Satisfied people simply get on with their day. From where you stand, their contentment and their indifference sound exactly alike."
    close: "A curious question will tell you which of the two you have been hearing. Ask someone who depends on your work which part of it is most use to them."
  others:
    with: support
    why: "Attention at work tends to go to whoever is best at attracting it."
    for: "You have people close to the job who know exactly who did what, and their respect is the kind worth having."
    against: "Louder colleagues need not take anything from you to leave you in the shade. They describe their week with relish, and yours goes by in half a sentence."
    close: "So borrow a voice from those who know, since you have no wish to shout. Agree with one of them to mention each other's good work."
  strain:
    with: clarity
    why: "Working harder in order to be noticed is wearing you out."
    for: "You can see which of your efforts make a real difference, and those are the ones that other people can be brought to see."
    against: "When thanks do not come, the instinct is to do still more. The extra is soon taken for normal, and you are left both tired and unthanked."
    close: "Your eye for what matters can get you more credit for less toil. Drop one unrequested extra this week, and report something that you have finished instead."
  doubt:
    with: steadiness
    why: "Without regular word of how you are doing, your own opinion of your work wavers."
    for: "You keep up the same standard whoever is looking, and over time that leaves a trail of evidence."
    against: "Doubt is a biased clerk. It files every criticism and puts each compliment down to politeness, so that even real appreciation fails to reach you."
    close: "So keep the records yourself, as faithfully as you do the work. Start a note of every thank-you that you receive, in the words that were used."
  ideal:
    with: warmth
    why: "Recognition for your work may take a plainer form than you picture."
    for: "You are generous in noticing what other people do, so you know how often admiration is felt and clumsily shown."
    against: "While you wait for someone to stop and say it properly, smaller tributes slip past. Being handed the difficult job just feels like more work."
    close: "Read their clumsy signals as generously as you would want your own read. Think of the last time somebody came to you in particular, and ask yourself why they chose you."
  past:
    with: openness
    why: "People formed their idea of your work some time ago, and have not looked since."
    for: "You have gone on learning, and you can do things now that were no part of the job when you began."
    against: "An old impression is comfortable for everybody. You get asked for what you were first known for, and thanked in the same absent way."
    close: "So give them something new enough to make them look again. Offer to do one small job that uses a skill they have never seen from you."
