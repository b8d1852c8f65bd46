# Whether a date will go well. It may be a first date or a later one, tonight or weeks away.
quick: true
"yes": "This date looks like one that you will be glad you went on."
almost: "The date should go well, once the first awkward minutes are over."
not-yet: "This date looks more like a warm-up than a turning point."
"no": "The cards do not expect this date to be all that you hope."
dated: "A date that goes well may come {{ time }}."
undated: "The cards cannot say which date will be the one that goes well."
out:
  warmth:
    with: strain
    why: "What will make this date is your knack of putting someone at ease."
    for: "You are warm, and you listen as if you wanted to hear the answer. The other person will be nervous enough to be very grateful."
    against: "Your own jitters are already past their worst, and should not last long beyond the hello."
    close: "So spend what is left of your nerves on soothing theirs. Admit early on, with a smile, that you had a few butterflies on the way."
  openness:
    with: ideal
    why: "The best part of this date is likely to be the part that nobody planned."
    for: "You are ready to be surprised, and happy to follow a conversation wherever it wanders."
    against: "The need for everything to be perfect is dropping away, so a wrong turning or a spilt drink can simply become the story of the day."
    close: "With no perfect version to protect, you are free to wander. Bring one question that you would really like answered, and let the rest take care of itself."
  clarity:
    with: doubt
    why: "You are going on this date as yourself, and that is the version most worth meeting."
    for: "You are honest about what you like, which gives the other person something real to agree or argue with."
    against: "The worry about what impression you will make is quietening, and leaving you attention to spare for the person opposite."
    close: "An honest opinion will make a better impression than all that worrying could. Wear something that you already feel comfortable in, and order what you actually want."
failed:
  ideal:
    with: openness
    why: "The date has to compete with the version that you have already been on in your head."
    for: "You are curious, and you can find something to enjoy in almost anyone's way of seeing things."
    against: "In rehearsal, the talk never flagged and the spark was instant. By that standard, one pause or one flat joke will feel like the whole thing failing."
    close: "So take your curiosity along and leave the rehearsal at home. Aim only to come back knowing one surprising thing about the other person."
  strain:
    with: steadiness
    why: "Nerves could use up the best of you before the date begins."
    for: "You have a calm side, which comes out once you are settled and talking about something you know."
    against: "Hours of changing clothes and checking the time would deliver you there already tired. Then you would spend the first half recovering, just when you wanted to be good company."
    close: "Your calm needs to arrive when you do, so keep the fuss short. Choose what to wear once, and give the last half hour to something ordinary."
  doubt:
    with: clarity
    why: "You could spend the whole date wondering how the date is going."
    for: "You are a good judge of company, and you can tell quite quickly whether you feel comfortable with someone."
    against: "That judgement gets turned on yourself: whether you talked too much, what that look meant. While you review your last sentence you miss their next one, and the conversation stumbles."
    close: "So point your judgement across the table, where it is useful. Whenever you catch yourself asking whether they are enjoying it, ask whether you are."
  silence:
    with: warmth
    why: "The chief risk on this date is that you will both be too polite."
    for: "You have a real warmth, and people relax as soon as they get a glimpse of it."
    against: "Being careful, you could trade facts like two people at an interview and never say what you feel about anything. Each would go home thinking that the other was bored."
    close: "One warm remark is enough to end the interview. If there is a moment when you are having a good time, say so there and then."
  haste:
    with: steadiness
    why: "One date is being asked to settle more than one date can."
    for: "You are patient in getting to know people, and the ones you value most were not all obvious at once."
    against: "Wanting an answer by the end makes you hurry things: the big questions, the whole life story, the plans. That is a lot for anyone to take in at one sitting."
    close: "So give this person the same time that your favourite people needed. Pick one good story and one large question, and deliberately keep them for another day."
  means:
    with: openness
    why: "The arrangements are more likely to let this date down than the company is."
    for: "You are adaptable, and a plan going wrong tends to bring out your sense of humour."
    against: "A noisy room, a late arrival or an awkward moment over who pays can flatten the mood. It is then easy to blame the chemistry for what the venue did."
    close: "Treat any such mishap as something for the two of you to laugh at. Have a second place in mind nearby, and your own way home."
