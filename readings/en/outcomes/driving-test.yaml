# Whether the asker will pass the driving test. It may be a first attempt or a later one, booked or not, at any age.
"yes": "You look set to pass your driving test."
almost: "A pass is within reach, with one driving habit to watch."
not-yet: "Your driving licence looks a little further off than you would like."
"no": "As things stand, the driving test may take another attempt."
dated: "You may pass your driving test {{ time }}."
early: "Your driving may take a step forward {{ time }}."
undated: "The cards can put no date on your driving licence."
out:
  steadiness:
    with: strain
    why: "Practice is what will carry you through the driving test."
    for: "Your hours at the wheel are turning the checks and the pedals into habit, and habit keeps working when you are nervous."
    against: "The tension is going out of your driving, and you have attention to spare for the road ahead."
    close: "So the test need only be another ordinary drive, with a quieter passenger. Keep your usual routine on the day, and wear the shoes in which you have practised."
  clarity:
    with: haste
    why: "An examiner wants to feel safe beside you, and your judgement sees to that."
    for: "You notice what is developing on the road and make a sensible decision in good time, which matters more than elegant parking."
    against: "The urge to rush for the sake of the car behind is fading."
    close: "Unhurried, you have time to act on everything that you notice. On your next lesson, take one full breath before each manoeuvre, and see how little time it costs."
  support:
    with: doubt
    why: "You are being well prepared for this driving test."
    for: "You have the help of someone who knows the standard, and their corrections are becoming your own thoughts at the wheel."
    against: "The need to glance across for approval is wearing off, and you are making more of the decisions yourself."
    close: "So their teaching will be in the car even when they are not. Ask for one practice drive with no prompting unless safety needs it, and compare notes afterwards."
failed:
  haste:
    with: steadiness
    why: "The risk in your driving test is the moment when you feel you ought to hurry."
    for: "You have a routine of mirrors, signal and position, and it works every time you give it room."
    against: "With a car waiting behind, a small gap at a junction starts to look big enough. The look that you skip is the one the examiner sees."
    close: "So let the routine decide when you move, whoever is waiting. On your next practice drive, say each check aloud before you pull out."
  doubt:
    with: clarity
    why: "Second-guessing at the wheel could cost you more than any lack of skill."
    for: "You know the rules and read the road well, so your judgement of a situation is usually sound."
    against: "Under test, you start wondering what the examiner wants you to do. Half of your attention leaves the road, and a simple roundabout becomes a riddle."
    close: "The road will tell you more than the examiner's face, and you know how to read it. Practise describing what you see ahead, and what you will do about it."
  ideal:
    with: openness
    why: "Expecting a faultless drive makes the test harder than it is."
    for: "You can adapt when something unexpected happens, and recovering safely is just what an examiner likes to see."
    against: "One stall or wrong turning, and you decide that you have failed. The serious mistake comes a minute later, while you are still thinking about the harmless one."
    close: "So treat a slip as one more thing on the road to adapt to. Ask your instructor which faults are minor, and practise carrying on calmly after one."
  strain:
    with: support
    why: "Nerves can make a stranger of a car that you know perfectly well."
    for: "You have someone who has sat beside you and seen you drive properly, and who can help you rehearse the pressure."
    against: "Tension gets into your feet and shortens your gaze. Things that you do easily in a lesson suddenly need thinking about."
    close: "With their help, the test can be familiar before it is real. Ask for a full mock test, silence and clipboard included, and notice what settles you."
  others:
    with: steadiness
    why: "Your driving test takes place among people who have no idea that you are taking it."
    for: "You have built up the habit of looking well ahead and leaving space, which gives you time when somebody does something foolish."
    against: "Another driver cuts in, or kindly waves you on when it is not clear. React to them without checking, and their mistake becomes your fault on the sheet."
    close: "So keep to your own checks, however others behave. Ask to practise the busiest junction near the test centre until it bores you."
  past:
    with: clarity
    why: "One bad moment at the wheel can follow you into the test."
    for: "You are able to work out exactly why something went wrong, which turns a fright into a thing to practise."
    against: "A manoeuvre that once went badly makes you tense as soon as it is named. You brace for the old mistake, and bracing helps to produce it."
    close: "Once you know its cause, the old mistake is only a detail to correct. Take your least favourite manoeuvre apart with your instructor, then repeat it somewhere quiet."
