# Whether a date will go well. It may be a first date or a later one, tonight or weeks away.
quick: true
"yes": "This looks like a date that you will be glad you went on."
almost: "The date should go well, once the first awkward minutes are over."
not-yet: "The date looks pleasant enough, but it may not settle anything yet."
"no": "The cards do not expect the date to be all that you hope."
dated: "A date that goes well may come {{ time }}."
undated: "The cards cannot say which date will be the one that goes well."
out:
  warmth:
    with: strain
    why: "The date should feel easy, because you are good at helping people relax."
    for: "You are warm, and you listen as if you wanted to hear the answer. The other person will be nervous enough to be very grateful."
    against: "Your own jitters are already past their worst, and should not last long beyond the hello."
    close: "As your own nerves settle, you can help with theirs. Admit early on, with a smile, that you had a few butterflies on the way."
  openness:
    with: ideal
    why: "The best part of the date is likely to be something that nobody planned."
    for: "You are ready to be surprised, and happy to follow a conversation wherever it wanders."
    against: "The need for everything to be perfect is dropping away, so a wrong turning or a spilt drink can simply become the story of the day."
    close: "Since it need not be perfect, you can enjoy whatever happens. Bring one question that you would really like answered, and let the rest take care of itself."
  clarity:
    with: doubt
    why: "The date should go well because you will be yourself on it."
    for: "You are honest about what you like, which gives the other person something real to agree or argue with."
    against: "The worry about what impression you will make is quietening, and leaving you attention to spare for the person opposite."
    close: "So say what you really think, and stop worrying about how it sounds. Wear something that you feel comfortable in, and choose what you actually want."
failed:
  ideal:
    with: openness
    why: "You are likely to enjoy the date more if you do not expect it to be perfect."
    for: "You are curious, and you can find something to enjoy in almost anyone's way of seeing things."
    against: "It is easy to imagine an instant spark and talk that never flags. Then one pause or one flat joke can feel like the whole thing failing."
    close: "So go along to find out about them, and expect nothing more. Aim only to come back knowing one surprising thing about the other person."
  strain:
    with: steadiness
    why: "How the date goes depends mostly on how relaxed you are when you arrive."
    for: "You have a calm side, which comes out once you are settled and talking about something you know."
    against: "Hours of worrying and getting ready would tire you out beforehand. Then you would spend the first half recovering, just when you wanted to be good company."
    close: "So keep the preparations short, and give yourself time to settle. Choose what to wear once, and spend the last half hour on something ordinary."
  doubt:
    with: clarity
    why: "The date will go better the less you wonder what they think of you."
    for: "You are a good judge of company, and you can tell quite quickly whether you feel comfortable with someone."
    against: "Self-doubt can have you checking whether you talked too much, or what that look meant. While you do, you miss what they are saying, and the conversation stumbles."
    close: "So use your judgement to decide whether you like them. Whenever you catch yourself asking whether they are having a good time, ask whether you are."
  silence:
    with: warmth
    why: "The date is likely to be friendly, but you may both be a little too polite."
    for: "You have a real warmth, and people relax as soon as they get a glimpse of it."
    against: "If neither of you says what you feel, it can turn into an interview. Each of you could go home thinking that the other was bored."
    close: "One warm remark from you would be enough to break the ice. If there is a moment when you are having a good time, say so there and then."
  haste:
    with: steadiness
    why: "The date will go best if you do not need it to decide anything."
    for: "You are patient in getting to know people, and the ones you value most were not all obvious at once."
    against: "Wanting an answer by the end makes you hurry things: the big questions, the whole life story, the plans. That is a lot for anyone to take in at one sitting."
    close: "So give this person time too. Pick one good story and one big question, and keep them for another day."
  means:
    with: openness
    why: "If anything lets the date down, it is likely to be the arrangements."
    for: "You are adaptable, and a plan going wrong tends to bring out your sense of humour."
    against: "Practical things, such as a noisy room or a muddle over the bill, can flatten the mood. It is then easy to think that you do not get on."
    close: "Treat any such mishap as something for the two of you to laugh at. Have a second place in mind nearby, and your own way home."
