# Whether an everyday complaint will ease, the asker's own or a child's. No medical claim, no date, and nothing against treatment.
"yes": "The cards are hopeful of easier days, alongside the proper care."
almost: "There is reason to hope for relief, though it may come unevenly."
not-yet: "Feeling better may take a little longer, and it is worth getting advice."
"no": "This is not one to just wait out, so ask a doctor or pharmacist."
dated: "See how things are {{ time }}, but ask a doctor or pharmacist before then."
early: "Things may feel a little easier {{ time }}, but only a doctor can say."
undated: "The cards put no date on feeling better."
out:
  warmth:
    with: strain
    why: "Simple kindness does a lot to make feeling poorly easier to bear."
    for: "You know how to make a poorly day bearable, with something to drink, somewhere comfortable and no demands. That is a good companion to any treatment."
    against: "The first worry is settling, and it is getting easier to think about something else for an hour."
    close: "So spend the calmer hours on comfort. Plan one small, quiet treat for today, and still ring a doctor if anything changes for the worse."
  steadiness:
    with: delay
    why: "The most useful thing that you can do is keep up the ordinary care."
    for: "You are consistent. You can follow instructions on the fifth day as carefully as on the first, which is when most people get forgetful."
    against: "The feeling of endless waiting is lifting, and the days are beginning to drag less."
    close: "So keep up the same care, even as the days get easier. Put any instructions where you will see them, and ask a pharmacist about whatever is unclear."
  support:
    with: doubt
    why: "What helps most is that good medical advice is within your reach."
    for: "You have somewhere to turn, whether to a pharmacist, a nurse or a doctor. You do not have to work it all out yourself."
    against: "Any doubt over whether this is worth bothering someone about is fading. It is a perfectly fair thing to ask."
    close: "So use the help without apologising for it. Have two questions ready: what would make this more comfortable, and what should be watched for."
failed:
  haste:
    with: steadiness
    why: "The temptation is to go back to normal at the first sign of improvement."
    for: "You can be patient with dull, sensible care, and keep it up after the novelty has gone."
    against: "It is easy to rush things after one brighter morning. By teatime it has been too much, and the disappointment is harder than the resting was."
    close: "So be patient for a day longer than seems necessary. Keep tomorrow's plans light, and follow any medical advice for as long as you were told."
  doubt:
    with: support
    why: "Not knowing what is wrong can be nearly as wearing as feeling unwell."
    for: "You have people to ask who deal with such things every day, and who will not think the question silly."
    against: "Uncertainty makes it tempting to look up symptoms, and the answers run from trivial to terrifying. None was written by anyone who has seen the patient."
    close: "One person who knows will tell you more than all that searching. Put the question to a pharmacist or doctor, and ask which signs would mean coming back."
  strain:
    with: support
    why: "It is hard to cope with being poorly, or nursing someone, on top of everything else."
    for: "There are people who would fetch, carry or sit for an hour, and who only need to be told what is wanted."
    against: "The load is no lighter just because someone is unwell. Doing all the usual jobs leaves little energy for rest and care."
    close: "So pass some of those jobs to people who are willing. Ask one of them to bring a meal or run to the chemist today."
  delay:
    with: clarity
    why: "With any illness, it is easy to wait and see for too long."
    for: "You are a good observer. You know what normal looks like, and can say just how this differs from it."
    against: "Putting off advice for one more day always seems reasonable. Meanwhile the discomfort starts to feel normal, and a question that would take five minutes goes unasked."
    close: "What you have noticed is exactly what a doctor or pharmacist needs. Write down when it began and what has changed, and ring with that in front of you."
  others:
    with: clarity
    why: "Well-meant advice from all sides can make it harder to know what to do."
    for: "You have a level head, and can tell a qualified opinion from a confident one."
    against: "Other people all have a remedy to swear by. Following them all is impossible, and it is easy to feel at fault whatever you do."
    close: "So thank them all, and listen to the ones who are qualified. Ask a doctor or pharmacist what is needed, and check any remedy with them first."
  ideal:
    with: warmth
    why: "It is discouraging to expect every day to feel better than the last."
    for: "You are caring, and good at comfort. You think of the extra pillow and the favourite programme, and those help however the day is going."
    against: "It is natural to hope that it will all be over by a certain day. Any longer can feel like a failure, although nobody has done anything wrong."
    close: "So offer comfort, and let a doctor judge how long it should take. Make today a little cosier, and ring if anything worries you."
