# Whether to send a follow-up after an interview, an application or a message. How long it has been is not known.
doing: "sending a follow-up"
"yes": "The cards are in favour of a short follow-up."
almost: "Send a follow-up, once you have made it easy to answer."
not-yet: "Give them a few more days before you follow up."
"no": "As things stand, a follow-up is unlikely to bring the answer any sooner."
advice: "Check what date they gave; three polite lines are the most it needs."
out:
  warmth:
    with: doubt
    why: "A friendly reminder from you is more likely to be welcomed than minded."
    for: "You have a pleasant way of asking, which lets a person be late without feeling accused. People answer such messages first."
    against: "The fear of being a nuisance is fading. You know from your own inbox how easily something slips down the page with no ill will at all."
    close: "So write the reminder that you would be glad to receive. Keep it to three lines, and put it in the same thread if there is one."
  clarity:
    with: silence
    why: "One plain question could end your wait for this reply."
    for: "You can say clearly what you need and by when, which saves the reader the trouble of working it out."
    against: "Your reluctance to break the silence is wearing off. You are starting to see that, from their side, saying nothing looks like being in no hurry."
    close: "A clear line from you would correct that impression without any fuss. Remind them what it concerns, and ask when you might expect to hear."
  steadiness:
    with: haste
    why: "You can follow up now without seeming to chase."
    for: "You are persistent in a quiet way, and one calm reminder shows them somebody who keeps track of things."
    against: "The itch to have an answer this minute is settling. You could send a message and then think about something else, which was harder at the start of the wait."
    close: "That calm will come through in the wording. Send a single short note in working hours, and allow a full week before you think about another."
failed:
  haste:
    with: steadiness
    why: "The wait for this reply feels much longer at your end than at theirs."
    for: "You can be patient when you have a plan, and patience reads very well in a business message."
    against: "Impatience counts every hour, weekends included. A reminder written in that state has an edge to it, however many times it says “just checking”, and you only get one first reminder."
    close: "So give your patience a plan to hold on to. Count the working days since you were last in touch, and mark a reasonable date."
  others:
    with: openness
    why: "Your answer is probably waiting on somebody other than the person you would be chasing."
    for: "You are open to more than one possibility, and have other things that you could be setting in motion meanwhile."
    against: "Decisions pass through people you never see, and one of them is always away. Your contact may have nothing to tell you, and a nudge can only make them say so."
    close: "While their people confer, turn to those other things. Move one other matter along today, and see how urgent this feels."
  doubt:
    with: clarity
    why: "You want to follow up mainly to find out what the silence means."
    for: "You can separate what you know from what you fear, and all that you know is that no answer has come."
    against: "Doubt supplies the rest: you said the wrong thing, they have lost interest, it never arrived. A message written to all those fears comes out long and apologetic."
    close: "Keep to what you know, and there is much less to say. Reread whatever they last told you for any mention of timing, and check your junk folder."
  delay:
    with: steadiness
    why: "This answer is moving at an organisation's pace, and a reminder will hardly alter that."
    for: "You are steady, and can get on with real work while something hangs undecided."
    against: "Things take longer than anyone promises. If you treat each slow day as a cue to write, you will spend the whole wait composing messages and refreshing your inbox."
    close: "So let your routine set the pace at your end. Look for the reply at two fixed times a day, and work out the last date on which you really need it."
  silence:
    with: clarity
    why: "A follow-up that leaves out your real question will get no real answer."
    for: "You know exactly what you need from them, whether it is a date, a decision or a signature."
    against: "Politeness tempts you to leave that unsaid and merely wonder whether there is any news. A busy reader sees nothing that must be done, and moves on to the next message."
    close: "Your exact need is what would make them stop and reply. Before you write, reduce it to a question that could be answered in five words."
  ideal:
    with: warmth
    why: "You are hoping that the right follow-up will win them over, and no reminder can do so much."
    for: "You have a natural courtesy, and it has already made whatever impression a few lines can make."
    against: "The perfect message keeps growing. It restates your case, adds what you forgot and tries to be memorable, until it is long enough to be saved for later."
    close: "So trust the courtesy and drop the campaign. Cut your draft down to a greeting, a question and a thank you, and leave it overnight."
