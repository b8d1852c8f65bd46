# Whether the asker will master a language, an instrument or another skill. Which one, and how far along they are, are not known.
slow: true
"yes": "The cards see you becoming good at this."
almost: "You can master this, though there is a dull stretch to get through."
not-yet: "Mastering this will take longer than you would like."
"no": "Your present way of learning looks unlikely to take you all the way."
dated: "What you are learning may begin to feel natural {{ time }}."
early: "A first small breakthrough in your learning may come {{ time }}."
undated: "The cards can put no date on your mastering this."
out:
  steadiness:
    with: delay
    why: "Regular practice is turning this skill into second nature."
    for: "You come back to it again and again, and each return leaves a little more that you can do without thinking."
    against: "The spell of seeming to get nowhere is ending. Things learnt separately are beginning to work together."
    close: "So your practice is about to become visible, and it deserves a record. Save a sample of what you can do today, to compare with another in three months."
  openness:
    with: ideal
    why: "You learn this well because you are willing to get it wrong."
    for: "Your curiosity takes you beyond the lesson to try things for yourself, and what you discover that way stays with you."
    against: "The wish to be perfect before you begin is fading, and mistakes are becoming more funny than shameful."
    close: "With less to be embarrassed about, your curiosity can go further afield. Pick something slightly too hard that you really like, and see how much of it you can manage."
  warmth:
    with: doubt
    why: "Your love of the thing is what will make you good at it."
    for: "You enjoy it enough to give it attention that duty never could, and you absorb a great deal without calling it study."
    against: "The question of whether you have the talent is losing its interest, now that you are busy doing it."
    close: "So follow the enjoyment, and leave talent for other people to discuss. End each practice with something that you like and can already do well."
failed:
  haste:
    with: steadiness
    why: "You want to be good at this sooner than practice can make you so."
    for: "You can repeat a small thing until it is right, and every fluent performance is made of such things."
    against: "Impatience moves on to the next lesson while the last is still shaky. Later everything feels hard at once, and you cannot tell why."
    close: "So give your patience the basics that your ambition skipped. Go back to one exercise that you can nearly do, and take it slowly until it is easy."
  ideal:
    with: openness
    why: "Your taste is well ahead of your skill, and the gap is discouraging."
    for: "You can be playful about trying things, and people who do not mind sounding or looking silly learn fastest."
    against: "You compare each attempt with someone who has done this all their life. Wincing at the result, you practise less, and the gap stays open."
    close: "Play will get you through the clumsy attempts that your taste would forbid. Spend ten minutes today doing it badly on purpose, without stopping to correct anything."
  delay:
    with: warmth
    why: "Learning has long flat stretches in which practice seems to change nothing."
    for: "You love the thing itself, and that can keep you at it when progress offers no reward."
    against: "After the quick gains of the beginning, weeks can pass without a sign. Practice gets put off until tomorrow, just when the skill is quietly settling in."
    close: "So cross the flat stretch on enjoyment, and let progress catch up. Set the exercises aside for one session, and try whatever first made you want to learn."
  silence:
    with: support
    why: "A skill practised only in private can get just so far."
    for: "There are people who know this well and would be pleased to be asked, since few enthusiasts can resist a learner."
    against: "You mean to speak up or show someone once you are good enough. Until then your questions go unasked, and small errors get practised into habits."
    close: "Five minutes with one of those people could answer what you have been saving up. Show them what you can do, and ask for one correction."
  strain:
    with: steadiness
    why: "Your learning gets whatever energy is left when everything else is done."
    for: "You can keep up a small daily habit, and memory prefers that to any long session."
    against: "A full hour of practice is too much to face when you are tired. You skip it, feel guilty, and plan an even longer one for later."
    close: "So make the habit small enough to survive a tiring day. Choose ten minutes when you are fairly fresh, and leave what you need lying ready."
  past:
    with: clarity
    why: "An old belief that you have no gift for this is slowing your learning."
    for: "You can look at a difficulty and work out exactly which part is going wrong, and that does more than talent."
    against: "Whether it came from a schoolroom or an abandoned attempt, the belief explains every mistake in advance. You stop looking for the real cause."
    close: "A precise question will get further than that old, vague answer. Take the thing that trips you most often, and find the very point at which it goes astray."
