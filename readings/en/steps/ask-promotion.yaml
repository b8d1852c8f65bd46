# Whether to go for a promotion. Whether there is a vacancy, and whether others want it, are not known.
doing: "going for promotion"
"yes": "The cards are in favour of your going for promotion."
almost: "Promotion is worth going for, once you have prepared the ground."
not-yet: "Give it a little longer before you put yourself forward for promotion."
"no": "As things stand, the cards do not favour a bid for promotion."
advice: "List what you already do that belongs to the next grade."
out:
  steadiness:
    with: delay
    why: "You have earned a hearing for promotion by doing the present job properly."
    for: "Your persistence has taught you the work from the inside, awkward parts included, and that is what a senior person is asked about all day."
    against: "The habit of putting off your claim until some better moment is weakening. You have noticed that waiting your turn only works where there is a queue."
    close: "So give your own career some of that persistence. Book a talk with your manager this week, and ask how to be considered."
  support:
    with: others
    why: "You would have people behind you if you went for promotion."
    for: "You have more backing than you count on. Those who depend on your work have every reason to want you where you can do more of it."
    against: "The worry about who else might want the post, and who might think you pushy, is shrinking to its proper size."
    close: "One person who speaks for you will matter more than several who raise an eyebrow. Choose someone who knows your work well, and ask whether you may give their name."
  clarity:
    with: doubt
    why: "Your best claim to promotion is that you know what you would do with it."
    for: "You see clearly what works at your level and what wastes everybody's time. Whoever is choosing will hear little else so useful."
    against: "The doubt about whether you are senior material is fading, now that you catch yourself thinking how you would run things."
    close: "Those thoughts are the beginning of your application. Write down the first two improvements that you would make, and take them along when you declare your interest."
failed:
  silence:
    with: support
    why: "Those who hand out promotions may have no idea that you want one."
    for: "You have support among the people who have seen you work, and they would speak up if they knew that it was wanted."
    against: "An ambition that you keep to yourself looks just like being happy where you are. When names are discussed, nobody thinks to mention yours."
    close: "So let a supporter in on the ambition first. Ask one whose judgement you trust what you would need to show at the next level."
  ideal:
    with: clarity
    why: "You are measuring yourself for promotion against a candidate who does not exist."
    for: "You judge other people's work clearly, and can see that those above you have gaps and manage perfectly well."
    against: "The ideal applicant in your head has already done every part of the senior job. Trying to match that, you would spread your effort over ten weaknesses and cure none."
    close: "Judge yourself as fairly as your seniors, and most of the ten will drop away. Pick the one gap that really matters, and work on that this month."
  others:
    with: steadiness
    why: "Promotion depends partly on who else is in the running."
    for: "You deliver steadily, week after week, which is something that no rival can put together the night before an interview."
    against: "Others may be louder, or better known to whoever chooses. If you try to outdo them at that, you will be competing where you are weakest."
    close: "Your steady results can stand up to a louder voice, provided that they are on paper. Write one page of what you have achieved, with dates and numbers."
  haste:
    with: openness
    why: "Your wish to move up is running ahead of what you have had a chance to show."
    for: "You are curious and quick to learn, the sort of person who can be handed an unfamiliar task and enjoy it."
    against: "Impatience wants the title first and the experience afterwards. Push for it that way round, and you will be asked for examples that you cannot yet give."
    close: "So send your curiosity after the examples. Offer to take on one small piece of the senior job, such as training someone."
  strain:
    with: warmth
    why: "Doing your present job leaves you little energy to campaign for the next one."
    for: "You are generous at work, and a person who helps others to do well already has the makings of a good senior."
    against: "The load grows with every favour, though. By the time you could think about your own advancement you are tired, and tired people undersell themselves."
    close: "Use that generosity to teach, and you will carry less and look more senior. The next time someone brings you a task, show them how it is done."
  past:
    with: clarity
    why: "An out-of-date picture of you stands between you and promotion."
    for: "You know quite precisely what you can do now that you could not do when you started."
    against: "First impressions last a long time at work. Anyone who remembers you learning the job may still make allowances that you no longer need, and look elsewhere for someone senior."
    close: "So bring the old picture up to date with what you know. Choose one recent piece of work that would once have been beyond you, and see that your manager hears about it."
