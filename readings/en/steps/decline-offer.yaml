# Whether to turn down an offer of a job or a place. What is wrong with it, and whether there is another, are not known.
doing: "turning the offer down"
"yes": "The cards lean towards a polite no to this offer."
almost: "Turning the offer down looks reasonable, after one last check."
not-yet: "Keep the offer open a little longer, if you can."
"no": "The cards would not refuse this offer as things stand, but you decide."
advice: "Name the one change that would make it worth having, and ask about that."
out:
  clarity:
    with: doubt
    why: "Knowing that an offer does not suit you is reason enough to decline it."
    for: "You can see clearly the difference between a good opportunity and one that is good for you, even when you are flattered to be asked."
    against: "The second-guessing is dying down. Each time you go over the terms, you arrive at the same objection a little sooner."
    close: "So you can treat that objection as your considered opinion. Draft a three-line refusal tonight, and see whether you still agree with it in the morning."
  warmth:
    with: others
    why: "You can turn this offer down and keep the good opinion that came with it."
    for: "You have a gracious way with people, and a refusal that thanks them properly is often remembered in your favour."
    against: "The fear of disappointing them is easing. People who make offers are used to hearing no, and somebody further down their list may be delighted."
    close: "Courtesy is all that you owe them, and it comes easily to you. Write a reply that mentions one thing you liked, and sleep on it before sending."
  openness:
    with: strain
    why: "Declining this offer would leave you free for one that fits better."
    for: "You are open to more than one future, and can think of other directions that interest you as much as this ever did."
    against: "The worry that nobody will ask again is loosening its grip. Whatever won you this offer is still yours to show to somebody else."
    close: "As the worry eases, those other directions become things that you can plan. Name two of them and make one enquiry, before you give your answer here."
failed:
  haste:
    with: steadiness
    why: "A refusal takes a minute to send and can hardly ever be taken back."
    for: "You are steady enough to live with an open question for a few days, however uncomfortable."
    against: "The impulse is to answer quickly and have the thing off your mind. One disappointing detail then decides the matter, before the rest of the offer has had a hearing."
    close: "So bear the discomfort long enough to hear the rest. Check when your answer is due, and reread the offer on a different day, starting with its best part."
  silence:
    with: clarity
    why: "You may be about to refuse an offer that could have been improved."
    for: "You can put your finger on exactly what is wrong with it, and a precise objection is one that people can do something about."
    against: "Saying nothing and withdrawing feels more polite than asking for better. But then you would never learn whether the sticking point was negotiable."
    close: "Turn that precise objection into a question before it becomes a refusal. Ask whether there is any room for movement on the one point that matters most."
  ideal:
    with: openness
    why: "This offer is losing to a perfect one that nobody has made you."
    for: "You are adaptable, and can make something of a situation that was never your first choice."
    against: "The offer that you pictured has no drawbacks, because it has no details. Anything real looks shabby beside it, and you could turn down several good things on those grounds."
    close: "So ask what an adaptable person could do with the real one. Write down where it might lead in two years, and compare that only with choices that you actually have."
  doubt:
    with: support
    why: "It is not yet clear whether you doubt the offer or yourself."
    for: "You have someone in your corner who knows how you sound when you dislike a thing, and how you sound when you are merely nervous."
    against: "From the inside the two kinds of doubt feel alike. Nerves can supply a whole list of sensible objections, and you might believe them until the chance had gone."
    close: "A familiar ear can tell them apart faster than you can. Give that person your reasons for refusing, and ask which ones they believe."
  means:
    with: clarity
    why: "Saying no to this offer has a price, and you need to know it first."
    for: "You are realistic, and would sooner have an unwelcome number than a vague feeling that something will turn up."
    against: "The bills carry on between one offer and the next. If the gap proved longer than your money, you might have to accept something worse than what you had refused."
    close: "So get the number, welcome or otherwise. Count how many months you could manage without this offer, leaving out anything that has only been promised aloud."
  others:
    with: warmth
    why: "Other people have had too large a say in your view of this offer."
    for: "You care about those around you and take their feelings seriously. Your own likings deserve the same kindness."
    against: "One person's raised eyebrow can spoil an offer that you were quietly pleased with. If you refuse on their account, they will soon forget the matter and you will be left wondering."
    close: "Listen to yourself as kindly as you have listened to them. Write down what you felt when the offer came, before anyone else knew."
