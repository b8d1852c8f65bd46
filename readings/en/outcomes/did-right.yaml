# Whether an everyday decision already taken was the right one. Yes means that the asker can be at peace with it; no answer absolves or condemns, or tells them to undo it.
"yes": "The cards pass no verdict, but they see you coming to be at peace with this."
almost: "This looks like a decision that you can live with, give or take a pang."
not-yet: "It is too early to know what this decision will come to."
"no": "The cards do not call it a mistake, but it does not seem to sit easily with you yet."
dated: "You may feel more settled about your decision {{ time }}."
undated: "No date shows for being sure, and some decisions never send word."
open:
  any:
    out: "The cards pass no verdict, but your decision looks like one that you can build on."
    failed: "The cards pass no verdict, and your decision may need longer to show what it was worth."
details:
  safety:
    signs: ["abusive, hit me, scared of him|her, threaten*, called the police, unsafe"]
    warning: "The cards will not second-guess anything that you did to be safe."
    note: "Doubts often come afterwards and do not mean that you were wrong, so share them with someone you trust before changing anything."
  rehomed:
    signs: ["rehomed, gave up the|my|our dog|cat"]
    note: "Missing an animal shows how much you cared, and would hurt just as much after a good decision as a bad one."
  ended:
    signs: ["broke up, ended it, end it, dumped, left him|her, block~, turned him|her down"]
    note: "Saying no to a person can hurt even when the reasons were good, so the ache alone tells you little."
  refused:
    signs: ["say|said no, not lend, skipped, did not go, can not just, cannot just, move out, boundar*"]
    note: "Guilt often follows a refusal simply from lack of practice, and someone's disappointment does not prove that you were unfair."
  spoke:
    signs: ["overreact*, too harsh, too far, spoke up, kept quiet, stayed out of it, told my|her|him, honest message, reported, out of order"]
    note: "What you said and how you said it are separate questions, and you can stand by one while wishing to mend the other."
  job:
    signs: ["quit*, notice, resign*, job, promotion, retired, offer, leaving teaching"]
    note: "A choice about work shows its costs at once and its benefits slowly, so early reckonings tend to come out low."
  move:
    signs: ["moving here, moved here|back|house|away, came back from, flat, house"]
    note: "Nearly everyone has a spell of regret over a new address, while they know its faults and have not yet found its pleasures."
  bought:
    signs: ["bought, buy, spent, booked"]
    note: "Second thoughts arrive with almost every receipt, and use is a better judge than the first week."
  study:
    signs: ["uni, university, college, course, degree, subject, dropped"]
    note: "Few choices about study are as final as they feel, and a tutor can tell you which doors are still open."
out:
  clarity:
    with: doubt
    why: "A decision can only fairly be judged by what you knew when you made it."
    for: "You had your reasons, and you are honest enough to remember them as they were, without improving them or running them down."
    against: "The second thoughts are losing their force. They are mostly the same few, and they have stopped bringing anything new."
    close: "So keep hold of your reasons while the doubts die down. Write them on one page, and read it if the question comes back."
  steadiness:
    with: past
    why: "How a decision turns out depends a good deal on what you do after it."
    for: "You can take responsibility for a choice and work with what follows, including any part that needs putting right."
    against: "The pull of the moment when you could have done otherwise is weakening, and more of your attention is free for the present."
    close: "So put that attention into what comes next. Choose one thing that would make the best of where you are, and do it this week."
  openness:
    with: ideal
    why: "There may have been more than one reasonable thing to do."
    for: "You are able to learn from how things go, without needing to prove that you were perfectly right or dreadfully wrong."
    against: "The belief in a choice that would have cost nothing is fading, and you can see that the other way had its price too."
    close: "So stay open to what this one has to teach. Name one thing that it has given you, and one that you would do differently."
failed:
  ideal:
    with: clarity
    why: "You are comparing what happened with something that never had to."
    for: "You have a fair mind, and can give both sides of a case when it is somebody else's."
    against: "The choice that you did not make has no bad days, because it exists only in your head. Anything real looks shabby beside it."
    close: "So be as fair to your own case. Imagine the other choice on a wet Tuesday, with its own troubles, and then compare the two."
  doubt:
    with: steadiness
    why: "Feeling unsure after a decision is no evidence about the decision itself."
    for: "You can bear some discomfort without rushing to be rid of it, and that gives a choice time to show its results."
    against: "Doubt reopens the case every night with the same witnesses. It feels like being thorough, but no new facts are ever heard."
    close: "So hold steady until there is something new to consider. Fix a day next month to review it, and send the question there whenever it comes."
  others:
    with: clarity
    why: "It is hard to judge a decision while you are imagining what everyone thinks of it."
    for: "You know the circumstances from the inside, and can tell a fair objection from a mere difference of taste."
    against: "Other people judge by how it affects them, or by what they would have done. Their approval would not make it right, nor their frowns wrong."
    close: "So weigh their reasons, and leave their tone out of it. Take the strongest objection, and ask yourself honestly how much of it is true."
  past:
    with: warmth
    why: "Hindsight knows things that you did not, and is not very gracious about it."
    for: "You are understanding when other people have to choose in a hurry or in the dark, and you seldom hold it against them."
    against: "Going back over the moment makes everything look obvious. You can end up blaming yourself for not having read a page that was not yet written."
    close: "So give yourself the same understanding. Say what you would tell a friend who had done this, including anything that you would have them put right."
  haste:
    with: steadiness
    why: "You are asking for the result before it has all come in."
    for: "You have the patience to see how things settle, and the sense to change course calmly if you ever need to."
    against: "Unease makes you want to do something at once, if only to undo what you did. A decision reversed in a panic leaves you with two to wonder about."
    close: "So be patient before you touch it again. Write down what would show that it was working, and what would show that it was not."
  strain:
    with: support
    why: "Deciding takes a lot out of a person, and the tiredness afterwards can feel like regret."
    for: "You have someone who would neither flatter you nor scold you, and who knows what matters to you."
    against: "Alone and worn out, you see only what the choice has cost. The same facts can look quite different after a meal and a night's sleep."
    close: "So rest, and then borrow that person's judgement. Tell them the whole of it, including the part that you usually leave out."
