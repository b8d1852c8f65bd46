# Whether to turn down an offer of a job or a place. What is wrong with it, and whether there is another, are not known.
doing: "turning the offer down"
"yes": "The cards lean towards a polite no to this offer."
almost: "Turning the offer down looks reasonable, after one last check."
not-yet: "Keep the offer open a little longer, if you can."
"no": "The cards would not refuse this offer as things stand, but you decide."
advice: "Name the one change that would make it worth having, and ask about that."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [others, doubt]
      "yes": "You can turn this offer down, if you can afford to and do not want the job."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you need from a working day. Whatever puts you off now would be there every morning, long after the flattery had worn away."
      against: "Against you was {{ card.nom }}, the thought of people saying that you must be mad. But it {{ deed }}. None of them would have to do the job."
      close: "One polite no is very unlikely to harm your career. Write a short, warm note of thanks with no long explanation, sleep on it, and send it if you wake up relieved."
  failed:
    - helps: [clarity, openness]
      hinders: [haste, doubt]
      almost: "Turn the offer down if you like, but first ask whether the part you dislike can be changed."
      not-yet: "Do not turn the offer down until you have asked for a few days and some more details."
      "no": "The cards would not turn this offer down while you are still so unsure."
      for: "{{ card.nom }}, which {{ deed }}, stands for being wanted. They are interested in you, and you will never be better placed to ask for things."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to get the decision over with. Saying no brings instant relief, whether the job was wrong or you were only nervous."
      close: "Find out whether the offer can be improved before you refuse it. Put your biggest objection to them as a question, and ask to speak to somebody who already does the job."
details:
  accepted:
    signs: ["already said yes|accepted|signed, took the job, back out"]
    "yes": "The cards lean towards withdrawing, promptly and politely."
    almost: "Withdrawing looks reasonable, once you have checked what you signed."
    not-yet: "Do not withdraw until you are sure of your alternative."
    "no": "The cards would not withdraw as things stand, but you decide."
    note: "It is awkward, but employers would much sooner hear now than a month after you had started."
    unless: ["already said yes & second interview"]
    counsel: "Get the second offer in writing, and read the notice terms of the first, before you say anything to either."
    avoid: [failed.silence, failed.ideal, failed.means, out.openness]
  bad-feeling:
    signs: ["bad vibe~, sinking feeling, red flag~, gut"]
    note: "An interview is an employer on its best behaviour, so a bad feeling there counts as evidence."
  commute:
    signs: ["commute, far from, night shifts, too far"]
    note: "The hours and the journey are paid for every single day, long after the salary has stopped feeling new."
    counsel: "Make the journey once at the real hour, then divide the pay by your working and travelling time together."
    avoid: [failed.doubt, failed.means]
  pay:
    signs: ["pay is, salary, insulting, lowball, low offer"]
    note: "A first figure is often only an opening, and someone who is ready to refuse has little to lose by naming a better one."
  nothing-else:
    signs: ["nothing else, something better, nothing lined up"]
    note: "Taking a job does not stop you looking for a better one, so the choice may be less final than it feels."
    counsel: "Write down what a better offer would have to include, and how many months you could afford to wait for it."
out:
  clarity:
    with: doubt
    why: "Knowing that something does not suit you is reason enough to decline it."
    for: "You can see clearly the difference between a good opportunity and one that is good for you, even when you are flattered to be asked."
    against: "The second-guessing is dying down, and it is getting easier to say what bothers you."
    close: "So you can trust your own judgement of it. Draft a three-line refusal tonight, and see whether you still agree with it in the morning."
  warmth:
    with: others
    why: "You can say no and still keep their good opinion."
    for: "You have a gracious way with people, and a refusal that thanks them properly is often remembered in your favour."
    against: "The fear of disappointing them is easing. People who make offers are used to hearing no, and somebody further down their list may be delighted."
    close: "Courtesy is all that you owe them, and it comes easily to you. Write a reply that mentions one thing you liked, and sleep on it before sending."
  openness:
    with: strain
    why: "Saying no would leave you free for something that fits better."
    for: "You are open to more than one future, and can think of other directions that interest you as much as this ever did."
    against: "The worry that nobody will ask again is loosening its grip. Whatever won you this offer is still yours to show to somebody else."
    close: "As the worry eases, those other directions become things that you can plan. Name two of them and make one enquiry, before you give your answer here."
failed:
  haste:
    with: steadiness
    why: "A refusal takes a minute to send and can hardly ever be taken back."
    for: "You are steady enough to live with an open question for a few days, however uncomfortable."
    against: "The impulse is to answer quickly and have the thing off your mind. One disappointing detail then decides the matter, before the rest of the offer has had a hearing."
    close: "So be patient, and consider the whole of it. Check when your answer is due, and reread the offer on a different day, starting with its best part."
  silence:
    with: clarity
    why: "The terms might be improved if you asked."
    for: "You can put your finger on exactly what is wrong with it, and a precise objection is one that people can do something about."
    against: "Saying nothing and withdrawing feels more polite than asking for better. But then you would never learn whether the sticking point was negotiable."
    close: "You know what is wrong, so tell them before you refuse. Ask whether there is any room for movement on the one point that matters most."
  ideal:
    with: openness
    why: "It is easy to reject something good while hoping for something perfect."
    for: "You are adaptable, and can make something of a situation that was never your first choice."
    against: "An imagined offer never has any drawbacks. Anything real looks shabby beside it, and you could turn down several good things on those grounds."
    close: "So think with an open mind about what you could make of this one. Write down where it might lead in two years, and compare that only with choices that you actually have."
  doubt:
    with: support
    why: "It is not yet clear whether you dislike the terms or doubt yourself."
    for: "You have someone in your corner who knows how you sound when you dislike a thing, and when you are merely nervous."
    against: "Real doubts and plain nerves feel much alike. Nerves can supply a whole list of sensible objections, and you might believe them until the chance had gone."
    close: "Someone who knows you well can tell the difference faster than you can. Give that person your reasons for refusing, and ask which ones they believe."
  means:
    with: clarity
    why: "Before you say no, you need to know whether you can afford to."
    for: "You are realistic, and would sooner have an unwelcome number than a vague feeling that something will turn up."
    against: "The bills carry on between one offer and the next. If the gap proved longer than your money, you might have to accept something worse than what you had refused."
    close: "So do the sum before you answer. Count how many months you could manage without this offer, leaving out anything that has only been promised aloud."
  others:
    with: warmth
    why: "Other people's opinions may be weighing more than your own."
    for: "You care about those around you and take their feelings seriously. Your own likings deserve the same kindness."
    against: "One person's raised eyebrow can spoil an offer that you were quietly pleased with. If you refuse on their account, they will soon forget the matter and you will be left wondering."
    close: "Listen to yourself as kindly as you have listened to them. Write down what you felt when the offer came, before anyone else knew."
