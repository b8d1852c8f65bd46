# Whether the arguing in a family will stop, among siblings, children or parents. The asker may be in it or looking on, and may be a child.
"yes": "The arguing in your family looks set to die down."
almost: "The family rows should get fewer, though not without a flare or two."
not-yet: "Your family has some arguing left in it yet."
"no": "As things are, the family arguments are unlikely to stop by themselves."
dated: "Things should be quieter in the family {{ time }}."
early: "The family may manage a first calm day {{ time }}."
undated: "The cards can put no date on peace in the family."
out:
  warmth:
    with: past
    why: "There is more affection in your family than the noise would suggest."
    for: "You have gone on being fond of everybody, and showing it between rows. That has kept a way back open for them all."
    against: "The old grievance is wearing out. It gets brought up with less conviction, and dropped sooner than it used to be."
    close: "As it loses its grip, there is room for something that you all like. Suggest a meal or a film that the family has always agreed on."
  steadiness:
    with: strain
    why: "The family's tempers should improve as the pressure comes off."
    for: "You have kept ordinary things going through the rows, and that routine gives everyone something calm to return to."
    against: "The tiredness that made every small thing an outrage is lifting. People are starting to let a remark pass now and then."
    close: "So keep to that routine while everyone gets their breath back. Enjoy the first quiet evening, and do not use it to discuss the arguing."
  clarity:
    with: silence
    why: "Peace in the family is getting closer because the real complaint is coming out."
    for: "You are fair, and you can see what each person is asking for underneath the way in which they ask."
    against: "What went unsaid is being said at last, if clumsily. It is turning out to be smaller and easier to meet than anybody feared."
    close: "A fair mind can turn that complaint into something workable. Think of one simple rule that would suit everybody, and mention it on a good day."
failed:
  strain:
    with: warmth
    why: "Much of the arguing in your family is tiredness coming out as temper."
    for: "You care about these people, even at their worst, and you can often see who is really just worn out."
    against: "When nobody has anything in reserve, a cup left in the wrong place is enough. Each row then tires everybody further, and that includes you."
    close: "So spend your care on the tiredness, starting with your own. Notice at what hour the rows tend to begin, and arrange a quiet break for yourself then."
  past:
    with: clarity
    why: "Your family keeps having one old argument under different names."
    for: "You can see the pattern. You know who will say what, and could probably write out the next row in advance."
    against: "Everyone has had so much practice that the lines come without thinking. The subject of the day never gets settled, because it was never the real subject."
    close: "Knowing the lines so well, you are free to leave yours out. Next time it starts, skip the thing that you always say or do, and see what changes."
  others:
    with: support
    why: "The arguing will stop only when everyone in it chooses, and you cannot choose for them."
    for: "You have somebody outside the quarrel who is on your side, and with whom you do not have to keep the peace."
    against: "It is easy to become the family's referee and messenger. The job has no days off, and the others can carry on all the longer for it."
    close: "So give up refereeing, and let that person look after you for once. Tell them what it is really like when the voices go up."
  haste:
    with: steadiness
    why: "The rows in your family keep going because everything gets answered at once."
    for: "You can be steady when others are not, and one level voice in a room makes more difference than it seems to."
    against: "Each remark gets its reply within a second, a little louder than the last. Even rushing in to stop it can add one more voice to the noise."
    close: "Your steadiness can put a gap where the next reply would go. When it flares, step out for ten minutes, and talk only once things are calm."
  silence:
    with: openness
    why: "Under the family's arguing is something that nobody has asked for plainly."
    for: "You are curious about why people act as they do, and willing to hear an answer that you did not expect."
    against: "It is easier to shout about whose turn it is than to say “I feel left out” or “I am worried”. So the noise goes on, and the need stays unmet."
    close: "Your curiosity may reach what the shouting cannot. In a calm moment, ask whoever is easiest to talk to what they most wish were different."
  ideal:
    with: warmth
    why: "Hoping for a family that never argues makes every row feel like a disaster."
    for: "You love this family enough to mind, and you notice its good moments as keenly as its bad ones."
    against: "Other households look peaceful because you see them only with visitors present. Against that picture, a week with fewer rows counts for nothing, and you lose heart."
    close: "So set your heart on more good moments, which is a hope that can be met. When the next easy hour comes, say that you enjoyed it."
