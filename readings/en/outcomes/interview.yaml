# Whether an interview will go well, or went well. It may be ahead or over, and for a job or a place.
quick: true
"yes": "The interview looks set to count in your favour."
almost: "The interview promises well, with one weak spot."
not-yet: "The cards do not see this interview settling things in your favour yet."
"no": "This interview may not show you at your best."
dated: "An interview may bring you good news {{ time }}."
undated: "The cards show no date yet for good news from an interview."
out:
  warmth:
    with: doubt
    why: "What tells in this interview is how easy you are to talk to."
    for: "Your warmth turns a list of questions into a conversation, and interviewers remember that long after they have forgotten the exact answers."
    against: "The habit of marking your own every sentence is easing. Small hesitations that seem enormous to you hardly register across the table."
    close: "So trust the friendly impression to outlast any fumbled phrase. When the interview is behind you, send a short thank-you that mentions something you enjoyed discussing."
  clarity:
    with: strain
    why: "Your strength in this interview is that you know what you are talking about."
    for: "You can give a straight answer with a real example behind it, and you can admit what you do not know. Interviewers trust both."
    against: "The nerves are shrinking to a useful size. They show far less than you feel them, and they leave your memory in working order."
    close: "With the worry quieter, your good examples are what they hear. Put the best three on a slip of paper, and keep it for any further round."
  steadiness:
    with: past
    why: "This interview draws on more preparation than you realise you have done."
    for: "Your steady effort has given you something solid to talk about, and it stands up to a follow-up question as bluffing never does."
    against: "The memory of being tongue-tied on some other occasion is fading. These people were not there, and they take you as they find you."
    close: "So the work that you have put in gets a fresh hearing. Note one answer that you can give better now than you once could, and allow yourself to be pleased."
failed:
  doubt:
    with: clarity
    why: "The hardest thing about this interview is guessing what they think."
    for: "You are good at separating what was actually said from what you feared, and an interview gives that skill plenty to do."
    against: "Interviewers keep a straight face and look down at their notes. Read that as disapproval, and a perfectly sound answer starts to seem like a blunder."
    close: "So judge by the words, which you can check, and leave their expressions out of it. Write down your answer to one main question, and read it as a stranger would."
  haste:
    with: steadiness
    why: "Nerves make an interview run faster than you can comfortably think."
    for: "Given a moment, you work through a question in good order, which is what they hope to hear."
    against: "A second of quiet feels like a minute in that chair. The answer sets off before the question has finished, and the best example turns up on the way home."
    close: "Your orderly mind needs only the pause that nerves begrudge it. Take one awkward question and answer it aloud after a slow breath, for this interview or any that follows."
  silence:
    with: warmth
    why: "Modesty is what costs you most in an interview."
    for: "You are quick to give other people credit and pleasant to talk to, and both come across within minutes."
    against: "Your own share of the story goes unsaid. You say “we” when it was you, or “helped with” when you did the lot, and the interviewer writes down exactly that."
    close: "So extend to yourself the credit that you give so readily. Put one achievement into a sentence beginning with “I”, and keep it for whenever you next speak to them."
  ideal:
    with: openness
    why: "You are measuring this interview against a flawless one that nobody has ever given."
    for: "You can think on your feet and take an interest in a question, which makes better listening than anything learnt by heart."
    against: "The interview in your head follows a script. The real one is bound to wander from it, and then a single stumble seems to cancel all the rest."
    close: "The unscripted moments are the very ones in which your quickness shows. Note down something that you honestly want to ask about the place."
  strain:
    with: support
    why: "An interview takes more out of you than its length would suggest."
    for: "You have someone who has heard you talk sense on ordinary days, and who needs no convincing."
    against: "Worry holds the interview over and over, usually when you should be asleep. By the tenth performance you are too tired to tell a good answer from a bad one."
    close: "So go through it once with a friendly listener, and spare yourself the other nine. Give them a quarter of an hour on the subject, then talk about something else."
  others:
    with: clarity
    why: "Yours is one interview among several, and you only get to see your own."
    for: "You know what you bring and why you applied. A plain account of that is what an interviewer remembers."
    against: "They have other people to hear, and preferences that were never in the advertisement. Guessing at those makes you sound like the candidate you imagine they want."
    close: "Since you cannot know their tastes, rely on the reasons that you do know. Get your main one down to a sentence, short enough for a thank-you note."
