# Whether an everyday complaint will ease, the asker's own or a child's. No medical claim, no date, and nothing against treatment.
"yes": "The cards are hopeful of easier days, alongside the proper care."
almost: "There is reason to hope for relief, though it may come unevenly."
not-yet: "This complaint may ask for more patience, and is worth getting advice on."
"no": "The cards would not simply wait this out, so ask a doctor or pharmacist."
dated: "Take stock {{ time }}, but ask a doctor or pharmacist without waiting for that."
early: "Look for small comforts {{ time }}, and leave the forecast to a doctor."
undated: "A doctor or pharmacist can say better than the cards how long this takes."
out:
  warmth:
    with: strain
    why: "The best thing that you bring to this complaint is simple kindness."
    for: "You know how to make a poorly day bearable, with something to drink, somewhere comfortable and no demands. That is a good companion to any treatment."
    against: "The first worry is settling, and it is getting easier to think about something else for an hour."
    close: "So spend the calmer hours on comfort. Plan one small, quiet treat for today, and still ring a doctor if anything changes for the worse."
  steadiness:
    with: delay
    why: "Ordinary care, kept up regularly, is your part in easing this complaint."
    for: "You are consistent. You can follow instructions on the fifth day as carefully as on the first, which is when most people get forgetful."
    against: "The feeling that this has been going on for ever is lifting, and the days are beginning to drag less."
    close: "As time moves faster, your consistency will stop things from being skipped. Put any instructions where you will see them, and ask a pharmacist about whatever is unclear."
  support:
    with: doubt
    why: "Good advice about this complaint is within your reach, and that is your main advantage."
    for: "You have somewhere to turn, whether to a pharmacist, a nurse or a doctor. The judging need not all be done by you."
    against: "The dithering over whether this is worth bothering anyone about is coming to an end. It is a perfectly fair thing to ask."
    close: "So use the help without apologising for it. Have two questions ready: what would make this more comfortable, and what should be watched for."
failed:
  haste:
    with: steadiness
    why: "The temptation with this complaint is to go back to normal at the first good hour."
    for: "You can be patient with dull, sensible care, and keep it up after the novelty has gone."
    against: "One brighter morning, and all the cancelled plans come out again. By teatime it has been too much, and the disappointment is harder than the resting was."
    close: "So let your patience run a day longer than seems necessary. Keep tomorrow's plans light, and follow any medical advice for as long as you were told."
  doubt:
    with: support
    why: "Not knowing what to make of this complaint is nearly as wearing as the thing itself."
    for: "You have people to ask who deal with such things every day, and who will not think the question silly."
    against: "Searching for symptoms gives ten answers, from trivial to terrifying. You swing between them all evening, and none was written by anyone who has seen the patient."
    close: "One person who knows can replace all ten guesses. Put the question to a pharmacist or doctor, and ask which signs would mean coming back."
  strain:
    with: support
    why: "Coping with this complaint on top of everything else is what makes the days so long."
    for: "There are people who would fetch, carry or sit for an hour, and who only need to be told what is wanted."
    against: "The usual jobs have not stopped just because someone is unwell. Doing them all on broken rest leaves little energy for the looking after."
    close: "So pass on the jobs, and keep your strength for the care. Ask someone to bring a meal or run to the chemist today."
  delay:
    with: clarity
    why: "Waiting to see how this complaint goes can easily last longer than you meant."
    for: "You are a good observer. You know what normal looks like, and can say just how this differs from it."
    against: "Each day it seems reasonable to give it one more. Meanwhile everyone gets used to the discomfort, and a question that would take five minutes goes unasked."
    close: "What you have noticed is exactly what a doctor or pharmacist needs. Write down when it began and what has changed, and ring with that in front of you."
  others:
    with: clarity
    why: "Everyone has a remedy for this complaint, and their advice is becoming a burden."
    for: "You have a level head, and can tell a qualified opinion from a confident one."
    against: "One person swears by this, and another is shocked that you have not tried that. Following them all is impossible, and you are left feeling at fault whatever you do."
    close: "So thank them all, and let your level head choose whom to follow. Check any suggested remedy with a pharmacist before it is used, even a homely one."
  ideal:
    with: warmth
    why: "Expecting each day to be better than the last makes this complaint more discouraging."
    for: "You are good at comfort. You think of the extra pillow and the favourite programme, and those count however the day is going."
    against: "You had a date in mind for all this to be over. Every uncomfortable hour beyond it feels like a failure, although nobody has done anything wrong."
    close: "Comfort is something that you can provide, whatever the calendar says. Make today a little cosier, and tell a doctor if things linger or worsen."
