# Whether to take up a language, an instrument, driving or a hobby. Which it is, and the asker's age, are not known.
doing: "learning something new"
"yes": "The cards are in favour of your starting to learn."
almost: "It is worth learning, once you have made room for the practice."
not-yet: "Wait for a clearer stretch before you start learning."
"no": "As things stand, the cards would not commit you to lessons."
advice: "One trial lesson will tell you more than a week of wondering."
out:
  openness:
    with: doubt
    why: "You are in just the frame of mind to learn something new."
    for: "You are curious, and the first weeks reward that handsomely. You will never again improve as fast as you do when starting from nothing."
    against: "The doubt about whether you have the knack is fading. What looks like a knack in other people is mostly practice that you did not see."
    close: "So follow your curiosity as far as one lesson, and leave talent out of it. Find a beginners' session, and note what you can do afterwards."
  steadiness:
    with: delay
    why: "In a year you could be glad that you started learning this."
    for: "You can keep up a modest habit, and skills are made of little else. Your ordinary weeks would add up to something that you can use."
    against: "The habit of saving it for some day is wearing thin. You have noticed that the time passes whether you practise or not."
    close: "Turn some day into a particular day, and your steadiness will look after the others. Choose a weekly slot, and arrange a trial lesson for the first one."
  warmth:
    with: others
    why: "Wanting to learn this is reason enough to try."
    for: "You have a real fondness for the idea, and people practise what they are fond of without having to be nagged."
    against: "The worry about looking foolish in front of others is passing. Fellow beginners are busy with their own mistakes, and a teacher has seen far worse."
    close: "With nobody watching as closely as you feared, you can please yourself. Tell a teacher or a practised friend which part attracts you most, and ask how soon you could try it."
failed:
  ideal:
    with: openness
    why: "You have pictured having this skill more than learning it."
    for: "You can be playful about something new, and a beginner who can laugh at a mistake gets far more practice."
    against: "In your imagination it already comes easily. The first real attempts will be slow and clumsy, and beside that picture they could look like proof that you have no talent."
    close: "So find out whether you can have fun at the clumsy stage. Try a single taster session, and judge it only by whether you enjoyed the hour."
  strain:
    with: steadiness
    why: "A new skill needs practice even in your tiring weeks."
    for: "You are good at small habits, and a skill grows more from frequent short goes than from an occasional heroic one."
    against: "Practice is the first thing dropped on a tiring day. After a few missed turns, what was meant as a pleasure has joined the list of things that you are behind with."
    close: "See whether a small habit can survive such days. Choose a regular time, and keep it free for a fortnight before you book anything."
  means:
    with: support
    why: "Learning this could cost a good deal before you know whether you like it."
    for: "You have people around you who would be pleased to help, and almost anyone with a skill enjoys being asked about it."
    against: "Money goes quickly at the start, on lessons, materials and things that beginners are told they need. Then you would be carrying on just to justify the expense."
    close: "So draw on other people's experience before your own purse. Ask someone who has learnt what it really cost, and what they could have done without."
  haste:
    with: steadiness
    why: "Your enthusiasm wants results sooner than any new skill can give them."
    for: "You can be patient with slow things, when you know in advance that they are going to be slow."
    against: "The first rush would have you doing hours at a time and paying for a year. Progress always levels off after the opening weeks, and a hurried learner takes that for the end."
    close: "Give your patience fair warning, and it will outlast the rush. Find out how long it usually takes to get past the basics."
  past:
    with: warmth
    why: "An old idea of your limits is getting in the way of learning this."
    for: "You are drawn to the thing for its own sake, and liking it is a better qualification than any early promise."
    against: "A bad lesson or an abandoned attempt can stay with you for years. It makes each ordinary beginner's mistake sound like the same old news."
    close: "So feed the liking for a while, where nobody is marking you. Spend time around people who enjoy it, and ask them to recommend a patient teacher."
  doubt:
    with: clarity
    why: "You are not yet sure what you want this skill for."
    for: "You know your own mind once a question is put plainly, and can tell a real wish from a feeling that you ought to."
    against: "A vague aim cannot tell you where to begin. You compare methods, wonder about learning something else altogether, and never get as far as a second lesson."
    close: "One plain wish would choose the method for you. Describe a particular moment, a year from now, in which you would be glad to have this skill."
