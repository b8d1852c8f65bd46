# Whether to forgive a partner, friend or relative. What was done, and whether it has stopped, are not known; neither side wins.
headline: "Forgiveness is yours to give or to hold back, so the cards set out both sides."
details:
  afraid:
    signs: ["abus*, violent, hit|hitting|slapped|pushed|shoved|choked me, threaten*, controlling, scared|afraid|frightened|terrified of him|her|them, scares|scared|frightens|frightened me"]
    warning: "You owe no forgiveness to someone who has frightened or harmed you."
    note: "It was not your fault, and that outweighs any card; an abuse helpline will listen in confidence, however long ago it was."
  cannot-drop:
    signs: ["can not put it down, can not stop thinking|punishing|picturing, stop punishing, perfect since, everything right since, still angry|hurts|hurt, keep bringing it up, can not let it drop"]
    note: "Hurt keeps its own timetable, and if it lingers there may be a question that you have never had answered."
  dismissed:
    signs: ["dramatic, overreact*, too sensitive, never|not _? apologi*, not even? sorry, no apology, never|not _? said sorry, blames|blamed me, does not count, only flirting, just a joke, acting like|as"]
    note: "Having a hurt brushed aside is a second hurt, and you are the judge of how much the first one mattered."
  messages:
    signs: ["found the|his|her? messages|texts|dms, the messages|texts, sexting, flirting, tinder, hinge, onlyfans, dating app~, texting another|his|her|other, messaging"]
    note: "Things done on a phone can break trust as surely as things done in a room, and where the line lies is your say too."
  kiss:
    signs: ["kiss*, snog*, made out"]
    note: "A kiss is over quickly and the doubt is not, so how you came to hear of it matters a good deal."
  affair:
    signs: ["cheat*, affair, unfaithful, slept|sleeping with, one night stand"]
    headline: "Only you can say whether this betrayal can be got past, but the cards can show you both sides."
    note: "Forgiving someone and carrying on together are separate decisions, and you may say yes to either without the other."
  money:
    signs: ["gambl*, savings, debt~, credit card, stole, money, loan, inheritance"]
    note: "Where money came into it, goodwill and safeguards can go together, and asking to see the figures is no insult."
  privacy:
    signs: ["read|reading my, went|going through my, my secret~, told everyone, told the whole, diary, journal, behind my back"]
    note: "You can be on good terms with someone again and still be more careful about what they get to know."
  childhood:
    signs: ["raised us|me, childhood, growing up, when i was little|young|small, when i was a kid|child, walked out, left us"]
    note: "Understanding why someone failed you when you were young does not oblige you to say that it was all right."
  lie:
    signs: ["lied, lying, lie, lies, hid, hiding, kept it from"]
    note: "With a lie, the subject often matters less than whether it was owned up to or found out."
  repeated:
    signs: ["again and again, keeps, every time|year, second|third time, twice, did|done it again, forgot ... again"]
    note: "Once may be a lapse, but when a thing keeps happening you are really being asked about the next time."
  absent:
    names:
      your birthday: "forg*|miss* my _? birthday"
      your wedding: "miss*|skip* my|our wedding, come|coming to my|our wedding"
      your graduation: "my graduation"
      your anniversary: "forg*|miss* our anniversary"
    note: "Being let down over {{ it }} stings because the day cannot be had again, and it is fair to want that understood."
  vanished:
    signs: ["ghost*, disappeared, vanished, was not there, not being there, never visited, stood me up"]
    note: "An absence needs explaining as well as regretting, and you are entitled to ask what happened."
  words:
    signs: ["said something, what he|she|they said, called me, unhear, insult*, comment~, remark~, said ... name"]
    note: "Words cannot be unsaid, but it makes a difference whether they were a slip or a glimpse of a settled opinion."
  pressed:
    signs: ["everyone|family|mum|mom|they ... me to forgive, says|say i must|should, keep the peace, bigger person"]
    note: "Other people may want this smoothed over for their own comfort, but they were not the ones who were hurt."
  sorry:
    signs: ["sorry, apologi*, apology, flowers, cried, begg*, mortified, grovel*"]
    note: "An apology can be perfectly sincere and still arrive before you are ready for it."
  trust:
    signs: ["trust"]
    headline: "Whether to trust again is for you to decide, so the cards set out both sides."
    note: "Trust can be returned a little at a time, as it is earned."
  relative:
    names:
      your mother: "my mum|mom|mother"
      your father: "my dad|father"
      your sister: "my sister"
      your brother: "my brother"
      your son: "my son"
      your daughter: "my daughter"
      your parents: "my parents"
    unless: ["my _ in law, about|to|with|at my _"]
    headline: "Whether to make peace with {{ it }} is for you to decide, so the cards set out both sides."
    note: "Being family makes the hurt go deeper, and it does not make forgiveness a duty."
out:
  steadiness:
    with: past
    for: "If this was out of character, and you have been treated well before and since, that counts. One wrong can be weighed against a long record."
    against: "If it is the latest of many, and each pardon has only cleared the way for the next, that counts too. You are allowed to learn from experience."
    close: "So was this the exception, or the rule? Write down what happened, and beneath it any other time that felt the same, then look at the length of the list. If fear comes into it, your safety comes first."
  warmth:
    with: haste
    for: "If you still care for this person, and miss being easy together, that matters. Making peace need not mean saying that what happened was all right."
    against: "If you would be doing it just to end the discomfort, that matters as much. A hurt that is hurried out of sight tends to turn up in the next quarrel."
    close: "So has the anger really eased, or do you only wish that it had? Try the words “I am not ready yet” in private, and notice whether they bring relief. If you ever feel afraid, put safety first."
  clarity:
    with: silence
    for: "If the wrong has been owned plainly, with no “but” at the end, that is worth a good deal. Someone who sees what it cost you is less likely to repeat it."
    against: "If it has been played down, or you still do not have the whole story, you have reason to hold back. It is hard to pardon what nobody will name."
    close: "So have you heard what you needed to hear? Write the apology that would satisfy you, and compare it with what you have had. Where there is fear, safety matters more than any apology."
  support:
    with: others
    for: "If the other person is doing the repairing, without being chased and without asking for credit, give that its due. It means that you would not be mending this alone."
    against: "If the push to make up comes mostly from people who want things back to normal, take note. Their comfort is a poor reason to overrule your own feelings."
    close: "So would you want peace if nobody were asking you for it? Talk it over with someone who has no stake in the answer. And if anyone frightens you, being safe comes first."
  openness:
    with: strain
    for: "If you are tired of carrying this, and can imagine something different between you, that is a real reason. Peace can come by stages, and on terms that you set."
    against: "If every meeting opens the wound, and you need days to recover, that is a reason as well. Some things heal only when they are left alone."
    close: "So which leaves you lighter, drawing closer or having room? Spend one day as if you had chosen each, telling nobody, and compare the two evenings. If fear is part of it, choose safety first."
