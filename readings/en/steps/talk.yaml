# Whether to have a conversation or raise a subject. With whom and about what are not known.
doing: "having the conversation"
"yes": "The cards are in favour of raising the subject."
almost: "Have the conversation, once you know the one thing that it is about."
not-yet: "Wait for a better moment to have the conversation."
"no": "The cards would not raise it head-on just now, though it does matter."
advice: "Choose the one thing that matters most, and an hour when nobody is tired."
open:
  how:
    out: "It will go best said simply, at a quiet moment."
    failed: "It will go best with a little preparation, and one point at a time."
details:
  afraid:
    signs: ["hit|hits|slapped|shoved|choked|hurts me, scared|afraid|frightened of him|her|them, violent, threaten*, abus*, his|her temper, eggshells"]
    warning: "If raising it might not be safe, the cards will not ask you to."
    note: "Speak first to someone you trust or to a helpline, and let them help you decide what to do."
  suspicion:
    signs: ["the messages|texts, know about her|him, cheat*, affair, his|her phone"]
    note: "Think beforehand what you would do with each possible answer, and have a friend ready for afterwards."
  driving:
    signs: ["driving, car keys"]
    note: "It will sound like losing independence, so come with other ways of getting about, and perhaps a doctor's backing."
  sex:
    signs: ["sex, intimacy, intimate, bedroom"]
    note: "This is easiest to talk about well away from the bedroom, as something that you miss."
  children:
    signs: ["about kids|children|babies, want more? kids|children, another baby, having kids|children"]
    note: "It is too big a subject to leave to guesswork, and too big to settle in one evening."
  future:
    signs: ["marriage, engaged, the future, where this|we is|are going, exclusive, what we are"]
    note: "Asking how someone sees the future is not a proposal, and it is a fair thing to want to know."
  kiss:
    signs: ["kissed, hooked up, slept together"]
    note: "The other person is very likely wondering whether to mention it too."
  ultimatum:
    signs: ["me or the|her|him, ultimatum"]
    note: "An ultimatum only works if you could live with either answer, and the worry behind it may get a better hearing."
  their-partner:
    signs: ["not stand|like her|his husband|wife|boyfriend|girlfriend|partner, hate her|his husband|wife|boyfriend|girlfriend"]
    note: "A verdict on someone's partner is never forgotten, so one particular worry is safer than a general dislike."
  elder-care:
    signs: ["dad~|mum~|mom~|mother~ is? care, moving my mother|mum|mom|dad|father in"]
    note: "Talks about a parent's care go best when they are about who will do what, and on which days."
  key:
    signs: ["key, unannounced, living here, staying every|over"]
    note: "Wanting a say in who comes through your door is reasonable, however fond of them you are."
  credit:
    signs: ["took|takes|taking the? credit, stole my idea"]
    note: "At work, a calm statement of what you did goes further than a complaint about what they did."
  grade:
    signs: ["prof, professor, teacher, lecturer, my grade|mark"]
    note: "Asking how a mark was reached gets a better hearing than asking for a different one."
  money:
    signs: ["rent, bills, spending, money, contribute, owes"]
    note: "Money talks stay calmer with the figures on the table and a fair proposal ready."
  housemates:
    signs: ["flatmate~|roommate~|housemate~ & pan|dishes|mess|clean*|noise|food, toilet roll, house meeting, housework, chores"]
    note: "Small household grievances grow in the dark, and sound much smaller once they are said."
  leaving:
    signs: ["i am moving out|leaving"]
    note: "News like that is easier to take the more notice it comes with."
  neighbour:
    signs: ["neighbo*, next door"]
    note: "You will go on living side by side, so a friendly word in person beats anything put through the door."
  jealous:
    signs: ["liking ... pics|photos, her|his ex, flirt*"]
    note: "Saying how it makes you feel is hard to argue with, whereas a rule invites a debate."
  rumour:
    signs: ["rumour~, rumor~, behind my back, gossip*"]
    note: "What reaches you at second hand has usually changed on the way, so a question is safer than a charge."
  hurt:
    signs: ["bothers me, cancels, treats me, hurt my, upset me, burn hole, ruined"]
    note: "Something does not have to be enormous to be worth mentioning, if it is still on your mind."
out:
  clarity:
    with: silence
    why: "You know now what you want to say, which is the hardest part."
    for: "You have the matter clear, and can describe what you have noticed and what you would like without accusing anyone."
    against: "Keeping quiet is losing its appeal. Avoiding the subject has become more awkward than mentioning it."
    close: "So put it as clearly as you see it. Pick a calm moment, and begin with the main point."
  warmth:
    with: strain
    why: "You want things to be better, more than you want to win, and that will show."
    for: "You have a kind way of saying difficult things, and you deserve as kind a hearing."
    against: "The worry is easing, and it is getting easier to think about what you want from the talk."
    close: "So be kind to yourself in how you arrange it. Choose somewhere that you feel at ease, and stop whenever you wish."
  openness:
    with: ideal
    why: "You only need to make a start, and one good question will do that."
    for: "You are curious about how it looks from the other side, and a real question is hard to quarrel with."
    against: "The belief that everything must be settled in one sitting is fading, and much of the pressure is going with it."
    close: "So use the first talk mainly to find out what they think. Ask how they see the matter, and offer to come back to it another day."
failed:
  haste:
    with: steadiness
    why: "The danger is that it all bursts out when you are tired or cross."
    for: "You have the patience to choose your own time and place for something that matters."
    against: "In the heat of the moment, it could come out in a doorway or at bedtime, and you would not get the hearing that you deserve."
    close: "So pick a moment that suits you. Think where you would feel most at ease, and try the words on a friend first."
  past:
    with: clarity
    why: "There may be more on your mind than one talk can cover."
    for: "You can see clearly which point matters most, when you lay them all out."
    against: "Old grievances crowd in once you start giving examples. Soon you are both disputing what happened months ago, and today's question has been lost."
    close: "Choose your main point, and leave the old ones out. List everything that you want to say, circle one item, and keep to that."
  ideal:
    with: openness
    why: "The real exchange is unlikely to go as it does in your head."
    for: "You are open to learning something, and can change your mind without feeling beaten."
    against: "In your imagination the other person sees your point at once. In life they will say something else, and you could be too busy with your next sentence to hear it."
    close: "So prepare to be told something new. Replace your best speech with a question whose answer you do not know."
  strain:
    with: support
    why: "Worrying in advance has used up some of the calm that you will need."
    for: "You have someone who will listen to the untidy version, tears or temper included, and think no less of you."
    against: "Worry grows when you keep it to yourself. By the time that you spoke, you could sound far more upset than you meant to."
    close: "Tell that friend first, and get the worst of the worry out. Talk it all through, and ask them what your main point seemed to be."
  doubt:
    with: clarity
    why: "It is easy to keep changing your mind about whether it matters enough to mention."
    for: "You have sound judgement, and if something keeps returning to your mind, there is usually a reason."
    against: "Half convinced that you are making a fuss, you would begin with “it is nothing really”. The other person would gladly agree, and that would be the end of it."
    close: "So decide beforehand how much it matters. Write down what will happen if nothing is said for six months, and see whether you could call that nothing."
  others:
    with: warmth
    why: "It takes two to talk, and only you have had time to get ready."
    for: "You bring goodwill to this, and would like it to end better than it began."
    against: "The other person decides how much to hear, and how to take it. However well you put things, that part is not up to you."
    close: "So bring your goodwill, and leave their reaction to them. Draft an opening that names the subject, and try it on someone you trust."
