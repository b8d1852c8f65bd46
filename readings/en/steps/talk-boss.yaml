# Whether to raise something with the boss or HR. It may be a small request or a serious complaint; never advises enduring ill treatment.
doing: "raising the matter at work"
"yes": "The cards are in favour of your raising the matter at work."
almost: "Raise it at work, once you have your points in order."
not-yet: "Unless it is urgent, take a few days before raising it at work."
"no": "The cards advise finding another way to raise this at work."
advice: "Put the point in two sentences, with the change that you want."
details:
  mistreated:
    signs: ["my accent, racis*, sexis*, harass*, bully*, bullie*, comments, comment about, inappropriate, discriminat*"]
    "yes": "The cards are in favour of your reporting it."
    almost: "Report it, with a note of what was said and when."
    not-yet: "Take a day to write it all down first, unless you feel unsafe."
    "no": "You have every right to report it, and the cards suggest getting advice on how."
    note: "Nobody should have to deal with that at work, and minding it is not being oversensitive."
  wrongdoing:
    signs: ["fiddl*, skim*, steal*, fraud, falsif*"]
    note: "Keep to what you have seen for yourself, and find out what protection you have before you name anyone."
  leaving:
    signs: ["looking elsewhere, interviewing, i am leaving, job hunting"]
    "yes": "The cards lean towards being open about your plans."
    almost: "Tell them, but only once you have something in writing."
    not-yet: "Keep your plans to yourself a little longer."
    "no": "The cards advise against telling them as things stand."
    note: "News like that cannot be taken back, and you owe them only the notice in your contract."
  struggling:
    signs: ["struggling, burnt out, burned out, burnout, perimenopause, menopause, running on empty, looking after, workload"]
    note: "You need share only as much as you choose, and it is enough to say what would make the work manageable."
  pay:
    signs: ["overtime, unpaid, payslip, wages"]
    note: "Asking to be paid correctly is no favour, and your own record of the hours will do most of the talking."
  hr:
    signs: ["hr, grievance, escalat*, over my manager*|boss*"]
    "yes": "The cards are in favour of taking it higher."
    almost: "Take it higher, once you have your points in order."
    not-yet: "Unless it is urgent, take a few days before making it formal."
    "no": "The cards advise trying another route before making it formal."
out:
  clarity:
    with: doubt
    why: "You have something definite to say, and you can put it plainly."
    for: "You are clear about what you know at first hand and what you only suppose, and that makes you easy to take seriously."
    against: "The doubt about whether you are making a fuss is fading. If a colleague raised the same matter, you would think it reasonable."
    close: "So state it as simply as you would on that colleague's behalf. Ask for a quarter of an hour in private, and afterwards confirm in writing what was agreed."
  support:
    with: strain
    why: "You would be going into the conversation with people behind you."
    for: "You have someone who will take your side, hear you practise and ask afterwards how it went. That makes a manager's door much easier to knock on."
    against: "The worry that has built up around the subject is starting to lift. It weighed most when you could see nothing to do about it."
    close: "Sharing the plan will lighten it further. Try your opening sentence on that person, and then ask for a time to talk at work."
  warmth:
    with: silence
    why: "You can speak up without turning it into a battle."
    for: "You mean well by the place and want things to work, so even an unwelcome point is likely to sound like an attempt to help."
    against: "Keeping quiet no longer seems the only way to keep the peace. It is getting easier to say that something is wrong."
    close: "So say what you need to, in your usual friendly way. Request a short meeting, and give its subject in one line, so that nobody arrives on the defensive."
failed:
  haste:
    with: clarity
    why: "Your point deserves better than to be blurted out."
    for: "You have a clear grasp of the facts, and facts are what a manager can act on."
    against: "In the heat of the moment, everything comes out at once and in the wrong order. That lets a listener deal with how upset you seem, and leave the matter itself untouched."
    close: "So take a little time to get the facts in order. Write down what you want them to know, with any dates, and put the most important thing first."
  others:
    with: support
    why: "Much depends on who you tell."
    for: "You have support to draw on, whether a trusted colleague, a union or a level-headed friend outside."
    against: "Managers and personnel departments have the organisation to think of as well as you. Once you have spoken, other people decide who else is told and what happens next."
    close: "Start with somebody whose only concern is you. Go over the matter with them, and work out who should hear it and whether you want company in the room."
  doubt:
    with: steadiness
    why: "You may be wondering whether this is big enough to take to the boss."
    for: "You are steady and not given to fuss, so a matter that keeps coming back to you has earned some attention."
    against: "When unsure, people tend to open with “It is probably nothing”. A busy manager will happily agree, and do nothing."
    close: "So keep a steady record, and you will feel surer of your ground. Make a private, dated note of each time the matter affects you, starting with those you remember."
  silence:
    with: clarity
    why: "The risk is that you describe the problem and never say what you want done."
    for: "You know your own mind, and with a little thought could say what a good outcome would look like."
    against: "It is tempting to leave the request unspoken, hoping that it is obvious. Then you get sympathy and thanks for mentioning it, and nothing changes."
    close: "So decide what you want, and be ready to ask for it plainly. Before any meeting, get it down to a dozen words."
  strain:
    with: warmth
    why: "Worrying about the conversation can be more tiring than having it."
    for: "You care about your work and about being fair to people, and that will be plain in whatever words you use."
    against: "It is easy to lie awake rehearsing, and imagine a worse reply each time. You could arrive so tense that even a simple question felt like an attack."
    close: "They will hear that you mean well, so you can stop rehearsing. Put three points on paper, and consider whether you would find them easier to send in writing."
  ideal:
    with: openness
    why: "One conversation may not settle the whole thing."
    for: "You are flexible, and can recognise a useful answer even when it is unexpected."
    against: "In the perfect version, they understand at once and put it right that day. Real managers say that they will look into it, and you might take that for defeat and drop the subject."
    close: "So be open to an answer that is only a start. Decide what first step you would accept, and by what date you would want to hear more."
