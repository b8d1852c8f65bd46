# Whether something will go well or work out. The thing is not known and may be ahead or under way, so nothing is urged.
"yes": "The signs are that this will turn out well."
almost: "This should turn out well enough, with a snag along the way."
not-yet: "This needs more time before it can come right."
"no": "As things stand, the cards doubt that this will go as you hope."
dated: "You should see this coming right {{ time }}."
early: "A first sign of how this is going may come {{ time }}."
undated: "No date shows yet for this to work out."
out:
  steadiness:
    with: strain
    why: "What tells in your favour here is the care that you take over ordinary things."
    for: "You are steady, and do your part whether or not anyone is watching. That leaves less to chance than you suppose."
    against: "The nerves that made this loom so large are settling, and it is shrinking back to the size of something that you can handle."
    close: "So there is no call for a heroic effort, only for your usual one. Keep your meals and your bedtime as normal as you can until you know the result."
  support:
    with: others
    why: "A good outcome is nearer because you do not have to manage it alone."
    for: "There is goodwill around you, and practical knowledge too. If a difficulty comes up, somebody within reach will have met it before."
    against: "Other people's opinions are proving less of an obstacle than you feared. Most of them have no wish to make things hard for you."
    close: "With fewer people to worry about, you can listen properly to those who want to help. Ask the most experienced of them what they would watch for in your place."
  clarity:
    with: doubt
    why: "Your best asset in this matter is that you see it as it is."
    for: "You have a realistic idea of what could go right and what could go wrong. Very little is likely to take you wholly by surprise."
    against: "The second-guessing is dying down. Questions that went round and round are either getting answers or turning out not to matter."
    close: "Now that the doubts are quieter, your own judgement is easier to hear. Note what a good result would be, and what would make you think again."
failed:
  haste:
    with: steadiness
    why: "The chief risk to a good outcome is wanting it over with."
    for: "You are thorough when you give yourself the chance. You take things in order, and notice what a hurried person would miss."
    against: "Suspense is uncomfortable, and almost any ending starts to look better than more of it. That is how a question goes unasked, or a first answer gets accepted too quickly."
    close: "So let your thorough side set the pace, however much the suspense nags. Before anything is made final, sleep on it."
  doubt:
    with: clarity
    why: "You are trying to judge how this will go with some of the facts missing."
    for: "You think clearly, and you are willing to admit what you do not know. That makes you good at asking the right question."
    against: "Guesswork fills the gaps, and it changes with your mood. The same situation looks promising at noon and doomed at midnight, although nothing has happened in between."
    close: "One clear question would beat another night of guessing. Work out which fact you most need, and who could tell you."
  others:
    with: support
    why: "How this turns out depends partly on people whom you cannot direct."
    for: "You have backing of your own. Somebody you know has good sense and your interests at heart."
    against: "Others will bring their own priorities and their own timetable. You could do your share perfectly and still be kept waiting, or be surprised by what they decide."
    close: "So prepare for the people you cannot predict with the help of one you can. Talk the matter over together, including what you would do if it went the other way."
  strain:
    with: warmth
    why: "Worrying about how this will go is using up your strength."
    for: "You care a great deal, and you are good at looking after whatever matters to you. You belong on that list yourself."
    against: "You have been through it so often in your head that you are tired already, and the smallest hitch looks like a disaster."
    close: "Turn some of that care on the person who is doing all the worrying. Have a proper meal and an early night, as you would insist that anyone else did."
  ideal:
    with: openness
    why: "Your idea of this going well leaves very little room for anything to go wrong."
    for: "You can adapt. When plans have changed under you before, you have found another way, and sometimes preferred it."
    against: "You have pictured how every stage should run. The first departure from it will feel like failure, even if everything that really matters is still intact."
    close: "So count on your knack for adapting, and ask less of the plan. Decide now what good enough would look like, and what you could happily do without."
  means:
    with: clarity
    why: "The weak point in all this is the practical detail."
    for: "You have an orderly mind when you sit down to use it, and can tell what is essential from what would merely be nice."
    against: "Times, costs and who is doing what are dull to think about, so they tend to be assumed. A single wrong assumption can upset something that was otherwise sound."
    close: "A few orderly minutes would show up whatever has been taken for granted. Write down the three arrangements that matter most, and check each one."
