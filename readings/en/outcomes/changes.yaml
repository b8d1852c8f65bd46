# Whether somebody, usually a partner, will change or make an effort. The behaviour is not known; no reading advises waiting or enduring, or blames the asker.
slow: true
"yes": "{{ person.nom | capitalize }} looks capable of change, and the proof will be in what {{ they.nom }} can keep up."
almost: "{{ person.nom | capitalize }} may well make an effort, though keeping it up is the test."
not-yet: "{{ person.nom | capitalize }} shows little sign of being ready to change just yet."
"no": "As things stand, the cards would not count on {{ person.obj }} changing."
dated: "You may see whether {{ person.nom }} means to change {{ time }}."
early: "A first sign of whether {{ person.nom }} will try may come {{ time }}."
undated: "No date shows for a change in {{ person.obj }}, so make your own plans."
open:
  why:
    out: "Only {{ person.nom }} can say what lies behind it, but it does not look fixed for good."
    failed: "Only {{ person.nom }} can say what lies behind it, and it is not yours to cure."
  how:
    out: "You cannot do the changing for {{ person.obj }}, but the conditions for it look good."
    failed: "You can say what you need, but the changing has to be done by {{ person.obj }}."
details:
  afraid:
    signs: ["hit|hits|slapped|slaps|shoved|shoves|choked|hurts|pushed|grabbed me, scared|afraid|frightened of him|her, scares|frightens me, violent, abus*, threaten*, punch*, smash*, throws things, eggshells, will not let me, controlling, controls"]
    warning: "This is too serious for the cards to promise that it will change."
    note: "You should feel safe and free now, whatever is promised. Someone you trust, or a domestic abuse helpline, can talk it through with you."
  addiction:
    signs: ["drinking, drinks, drunk, alcohol*, gambl*, betting, drugs, cocaine, coke, addict*, sober"]
    warning: "The cards cannot say whether {{ person.nom }} will get the better of this."
    note: "You did not cause it, and cannot cure it by trying harder. There is support for the people close by, whatever {{ they.nom }} may decide."
  counselling:
    signs: ["counsel*, therap*"]
    note: "Counselling can do a great deal, but only for someone who turns up willingly and keeps turning up."
  lying:
    signs: ["lied, lies, lying, liar, cheat*, affair"]
    note: "Trust comes back only through a long run of things that turn out to be true, and you need not hurry it."
  jealous:
    signs: ["jealous*, possessive, insecure"]
    "yes": "{{ person.its | capitalize }} jealousy can ease, if {{ they.nom }} will take it on as {{ they.its }} own problem."
    almost: "{{ person.its | capitalize }} jealousy may ease for a while, though keeping it down is the test."
    not-yet: "{{ person.its | capitalize }} jealousy shows little sign of easing just yet."
    "no": "As things stand, the cards would not count on the jealousy fading by itself."
    note: "It is not cured by your seeing fewer people, and you should not have to."
  apology:
    signs: ["say|said|says|saying sorry, apologi*, admit*, he|she was|is wrong"]
    "yes": "{{ person.nom | capitalize }} looks capable of learning to say sorry."
    almost: "{{ person.nom | capitalize }} may get as far as a sorry, though it will not come easily."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to say sorry just yet."
    "no": "As things stand, the cards would not count on an apology from {{ person.obj }}."
    note: "Some people will offer almost anything sooner than the word itself, and it is reasonable to want the word."
  silence:
    signs: ["goes silent|quiet, silent treatment, sulk*, shuts down, stonewall*, open up, learn to talk"]
    note: "Needing time before talking is fair enough, but leaving you to guess for days is hard on you."
  gaming:
    signs: ["games, gaming, fifa, valorant, xbox, playstation, fortnite, call of duty, warcraft, the|his|her phone down, on his|her phone"]
    note: "A screen will take every hour that it is given, and wanting some of those hours is not asking much."
  money:
    signs: ["bills, pay for everything, rent, get a job, spending, overspend*"]
    note: "Money is at least easy to measure, so you will not have to guess whether things are getting fairer."
  housework:
    signs: ["housework, chores, laundry, dishes, washing, cleaning, pull~ his|her|their weight, round|around the house, do everything, mental load, tidy, messy"]
    "yes": "{{ person.nom | capitalize }} looks capable of taking on a fairer share."
    almost: "{{ person.nom | capitalize }} may well do more for a while, though keeping it up is the test."
    not-yet: "{{ person.nom | capitalize }} shows little sign of taking on more just yet."
    "no": "As things stand, the cards would not count on {{ person.obj }} doing a fair share."
    note: "A job has only really changed hands when nobody else has to remember it."
  in-laws:
    signs: ["sides with, stand up for me, stand up to his|her, mummys|mamas boy, his|her mother|mum|mom|family first"]
    note: "Loving a family and backing a partner can go together, and it is fair to expect both."
  critical:
    signs: ["criticis*, criticiz*, critical, puts me down, nitpick*, belittl*"]
    note: "Steady criticism wears anyone down, and being found fault with does not make you at fault."
  snoring:
    signs: ["snor*"]
    "yes": "{{ person.nom | capitalize }} looks likely to do something about the snoring."
    almost: "{{ person.nom | capitalize }} may see to the snoring, after a reminder or two."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to tackle the snoring yet."
    "no": "The cards would not count on the snoring stopping by itself."
    note: "The snorer is the one person who sleeps through it, so a recording can be more persuasive than a complaint."
  after-event:
    signs: ["once|after the|his|her|we|he|she ... season|exams|married|marry|wedding|baby|move|project|finishes|ends, when things calm|settle"]
    note: "A change of circumstances can free up time, but people tend to take their habits with them."
  warned:
    signs: ["not good at|with relationships|commitment|feelings, bad at relationships"]
    note: "When people describe themselves like that, it is worth taking them at their word until they show otherwise."
  lonely:
    signs: ["lonely, unhappy, for granted, invisible, only one trying"]
    note: "It is a particular kind of lonely to feel overlooked by someone so close, and you are right to take it seriously."
  promises:
    signs: ["promis*, flowers, says he|she will, said ok|okay"]
    note: "A promise or a peace offering may be meant at the time, but it is the ordinary weeks afterwards that tell."
  planning:
    signs: ["never plans|organises|organizes, plan a date, anniversary, birthday, romantic"]
    note: "What you want is to be thought of in advance, and that takes no special talent."
  grow-up:
    signs: ["grow up, immature, man child, manchild, act together, step up"]
    "yes": "{{ person.nom | capitalize }} looks capable of doing some growing up."
    almost: "{{ person.nom | capitalize }} may well grow up a little, in fits and starts."
    not-yet: "{{ person.nom | capitalize }} seems in no hurry to grow up."
    "no": "As things stand, the cards would not count on {{ person.obj }} growing up soon."
    note: "People tend to do it when things are left to them, and bringing up another adult is not your job."
  effort:
    signs: ["effort"]
    note: "Effort shows in small things done without being asked, so you will know it when you see it."
out:
  clarity:
    with: silence
    why: "It helps that you can now say exactly what the problem is."
    for: "You are clear about what you need, and can say what you would like done differently. That makes a real effort easy to recognise."
    against: "The problem is getting harder to overlook, and so is the difference that a little effort would make."
    close: "So keep your request as clear as it is now, and let {{ they.its }} actions be the reply. Choose the one difference that matters most, and note whether it happens without a reminder."
  steadiness:
    with: past
    why: "An old habit is starting to look less fixed than it did."
    for: "You are consistent about what is and is not all right with you, and you do not mistake one good week for the finished job."
    against: "The old pattern is loosening, and {{ they.nom }} will have more chances to choose differently."
    close: "If you keep to your standards, you will see whether the improvement lasts. Pick a day next month to take stock, and go by how you have actually been treated."
  support:
    with: strain
    why: "Things are most likely to improve when the effort is no longer all yours."
    for: "You have people behind you and a life of your own, so your happiness does not all hang on {{ they.its }} progress."
    against: "The tiring job of reminding and hoping on {{ they.its }} behalf is easing, which leaves the effort with the only person who can make it."
    close: "So give the energy that you save to the people who are good to you. Make a plan with one of them this week, and leave the changing to {{ they.obj }}."
failed:
  past:
    with: clarity
    why: "Long-standing habits take more than good intentions to shift."
    for: "You see the pattern clearly, and you are entitled to trust what you have seen."
    against: "An old habit can disappear for a week and then return as if nothing had been said. Each time that happens, it costs you a little more hope."
    close: "So judge by the whole pattern, which you know better than anyone. Write down, for yourself, what real change would look like over three months."
  delay:
    with: clarity
    why: "It is easy for {{ person.obj }} to mean to change and never quite start."
    for: "You know what you need, and you know the difference between a thing promised and a thing done."
    against: "It can always be put off until a better time. The delay costs {{ they.obj }} very little, and you are the one who lives with it."
    close: "So go by what is done, whatever is promised. Write down what you would do if things stayed just as they are."
  ideal:
    with: warmth
    why: "Hoping for what {{ person.nom }} could become makes it harder to see how things are now."
    for: "You have a generous heart, and see the best in people long before they live up to it."
    against: "It is tempting to believe in the best days and treat all the others as exceptions. Meanwhile you go without what you need."
    close: "You deserve the same generosity that you give to {{ they.obj }}. Imagine that a dear friend had lived your past month, and notice what you would wish for them."
  strain:
    with: support
    why: "Trying to bring about a change in someone else is wearing you out."
    for: "You have people who would like to look after you for once, and who need no reminding to be considerate."
    against: "It is exhausting to keep hoping, explaining and making allowances. You can get so tired that you forget what it is like to be cared for."
    close: "So let those people look after you for a while. Tell one of them how things really are, and see what they make of it."
  others:
    with: steadiness
    why: "The decision to change can only come from {{ person.obj }}."
    for: "You are steady in your own standards, and those remain yours whatever anyone else chooses to do."
    against: "Another person's choices are out of your hands, however much love you give or however well you explain. None of this is a failure of yours."
    close: "Your own standards are the part that you do decide. Settle in your own mind one thing that you will no longer accept."
  doubt:
    with: support
    why: "With good spells and bad ones, it is hard to tell whether anything is really different."
    for: "You have someone on your side who remembers how things have been and will not flatter you."
    against: "Mixed signals can make you doubt yourself. After a good week you wonder whether you were asking too much, and in time you stop trusting your own memory."
    close: "Someone who has seen it all from outside can help you to be sure. Ask that person what difference, if any, they have noticed."
