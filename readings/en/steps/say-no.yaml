# Whether to refuse a request. Who asks and for what are not known; never discourages a refusal that protects the asker.
doing: "saying no"
"yes": "The cards are on the side of your saying no."
almost: "Say no, and have the sentence ready before you start."
not-yet: "Ask for time before you answer, and agree to nothing meanwhile."
"no": "You are free to refuse, but the cards suggest more care over how."
advice: "Try it in one kind sentence, with no list of reasons."
details:
  privacy:
    signs: ["my phone|password~|location, nudes, send ... pics|photos, sleep with, have sex"]
    warning: "You are entitled to say no to this, whatever any cards might show."
    note: "Someone who cares about you can bear to be refused, and being pressed afterwards is a reason to talk to a person you trust."
  money:
    signs: ["send money, borrow, lend, paying my, my savings"]
    note: "Generosity that leaves you short cannot last, and your own needs count as a real reason."
  shifts:
    signs: ["cover*, swap shifts, extra shift~"]
    "yes": "The cards are on the side of your turning down the shift."
    almost: "Turn down the shift, and have the sentence ready before you start."
    not-yet: "Ask for time before you answer about the shift, and agree to nothing meanwhile."
    "no": "You are free to refuse the shift, but the cards suggest more care over how."
    note: "Gaps in the rota are the manager's problem, and they always go first to whoever said yes last time."
  bridesmaid:
    signs: ["bridesmaid, maid of honour|honor, best man, groomsman"]
    note: "You can be delighted about the wedding and still unable to take the job, and the earlier that is said, the easier."
  committee:
    signs: ["treasurer, pta, committee, secretary, chair"]
    note: "Committees always ask the reliable person first, and always find somebody else in the end."
  free-work:
    signs: ["free, for nothing, unpaid"]
    unless: ["feel free, free to"]
    note: "Your skill is no less valuable because the person who wants it is fond of you."
  again:
    signs: ["again, always say yes, every single|sunday|week|time, for once"]
    note: "When you have always said yes, the first no gets a surprised reaction, which does not make it wrong."
out:
  clarity:
    with: doubt
    why: "You know that you do not want to do this, and that is a sufficient reason."
    for: "You are clear about your limits, and a clear no is far easier to receive than a reluctant yes."
    against: "The doubts and the guilt are fading. You are spending less time thinking up excuses that nobody has asked for."
    close: "So leave out the excuses, and give only the clear answer. Thank them for asking if you wish, say that you cannot, and stop there."
  warmth:
    with: others
    why: "You can turn down the request and still be good to the person."
    for: "Your goodwill is plain in the way that you speak, and it does not depend on doing everything that you are asked."
    against: "The other person's disappointment worries you less. You are beginning to trust them to get over it."
    close: "Refuse kindly, and leave them to manage their own feelings. Put your no in the first sentence and your good wishes in the second, with no promise about next time."
  steadiness:
    with: strain
    why: "Turning this down would protect the promises that you have already made."
    for: "You keep your commitments steadily, and you can do that only if you do not take on too many."
    against: "The strain of trying to fit everything in is easing. You can already picture a quieter week."
    close: "Keep to what you have already promised, and enjoy the quieter week. Decide what the saved time is for, and think of that while you give your answer."
failed:
  haste:
    with: steadiness
    why: "Under pressure it is easy either to snap or to give in."
    for: "You are steady when you have had time to think, and hard to shift once calmly decided."
    against: "A hurried answer is whatever will end the moment fastest. Then you have either a promise to get out of or a sharp word to apologise for."
    close: "So give yourself time, and you will answer calmly. Practise saying “I will let you know”, but refuse at once if anything feels unsafe."
  others:
    with: support
    why: "The hard part is facing the other person's disappointment."
    for: "You have someone who thinks that your time and comfort matter, and who will say so when you forget."
    against: "The person asking would naturally prefer a yes, and may push for one. If you hear only their side, it is easy to feel that you are in the wrong."
    close: "So hear from someone on your side before you answer. Tell them what has been asked, and practise your refusal on them."
  doubt:
    with: clarity
    why: "You are not convinced that your reason for refusing is good enough."
    for: "You know your own mind, and you knew how you felt as soon as you were asked."
    against: "Doubt makes it tempting to offer five excuses in place of one answer. The other person can helpfully solve each of them, until you have to agree."
    close: "So trust that first reaction, which needs no excuses. Write your refusal with all the reasons taken out, and see how well it stands up."
  silence:
    with: warmth
    why: "It is tempting to hope that the request will go away by itself."
    for: "You are considerate, and dislike the thought of leaving anyone in difficulty."
    against: "Saying nothing, or a vague “perhaps”, feels gentler than a no. But it keeps them counting on you, and keeps you flinching whenever their name comes up."
    close: "The considerate thing is an answer that they can plan around. Draft two lines, one friendly and one definite, and check that the second cannot be read as a maybe."
  past:
    with: clarity
    why: "Refusing is hard if you are used to agreeing."
    for: "You are honest with yourself, and can remember the times when you said yes and regretted it."
    against: "The old habit of giving in is strongest when someone asks a second time. You could refuse once, and still end up agreeing."
    close: "Remember those regrets, and be ready to be asked twice. Choose one short sentence, and practise repeating it without adding anything."
  ideal:
    with: openness
    why: "You are looking for a way to refuse that will leave everyone delighted."
    for: "You have a flexible mind, and can see more answers than all or nothing."
    against: "The perfect wording, which disappoints nobody, does not exist. While you search for it, agreeing starts to look like the easier way out."
    close: "So stop polishing the words, and think about your options. Ask yourself whether there is any part that you would enjoy doing; if there is none, that settles it."
