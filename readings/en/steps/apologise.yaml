# Whether to apologise. To whom, for what, and whether the asker was really at fault are not known.
doing: "apologising"
"yes": "The cards are in favour of a plain apology."
almost: "Apologise, once you are sure which part you are sorry for."
not-yet: "Let things cool a little before you apologise."
"no": "The cards advise against the apology that you have in mind just now."
advice: "Work out which part you are truly sorry for, without the word but."
out:
  clarity:
    with: doubt
    why: "You know what you are sorry for, so your apology can be short."
    for: "You are honest enough to name the thing itself, with no “if” in front of it and no excuse behind."
    against: "The argument with yourself over who was more to blame is running down. Your own part looks the same whichever way it comes out."
    close: "So speak for that part alone, and leave the rest to its owner. Put it in two sentences: what you did, and what you would do differently."
  warmth:
    with: silence
    why: "An apology would tell this person that they matter more to you than being right."
    for: "Your concern for them is sincere, and it will be heard in your voice even if the words come out crooked."
    against: "The stiffness that made it so hard to begin is easing. The first word no longer seems to weigh so much."
    close: "With the voice doing most of the work, any first word will serve. Ask whether they have a few minutes, and let them choose when."
  steadiness:
    with: strain
    why: "Your apology would carry weight because of how you behave afterwards."
    for: "You are dependable, and when you say that something will be different you tend to see to it."
    against: "The sick feeling of having got it wrong is subsiding, and you can think about repairs without flinching."
    close: "So turn what is left of the feeling into one dependable act. Choose something small that you could put right this week, and offer it along with the sorry."
failed:
  haste:
    with: steadiness
    why: "You want to apologise quickly, mainly so that this horrible feeling will stop."
    for: "You have the patience to sit with something uncomfortable until you understand it, and an apology is better for that."
    against: "A rushed sorry arrives before the other person has finished being upset. It asks them to make you feel better, and usually has to be made again."
    close: "So bear the feeling patiently for long enough to learn from it. Tell yourself what happened from their side, start to finish, before you choose any words."
  doubt:
    with: clarity
    why: "You are not sure how much of this is yours to apologise for."
    for: "You have a fair mind, and can own a mistake without claiming everybody else's."
    against: "One hour it is all your fault, and the next none of it is. An apology made in that muddle either takes blame that you do not owe, or turns into an argument halfway through."
    close: "Let your fair mind divide it up first. Write what you did in one column and everything else in another; only the first could need a sorry."
  past:
    with: clarity
    why: "An older grievance is trying to get into your apology."
    for: "You are honest about your own part, and could state it in a single sentence."
    against: "The trouble is the next sentence, the one that starts with “but”. It brings in all the earlier times, and the other person will remember nothing that came before it."
    close: "So keep the honest sentence, and give the history a separate day. Write the apology out, stop at the first “but”, and see whether you mean what is left."
  ideal:
    with: warmth
    why: "You are counting on an apology to put everything back as it was."
    for: "You care about this person, and their being upset troubles you for their sake as well as your own."
    against: "In your mind you say sorry and they soften at once. If they only nodded, or needed time, you would feel cheated, and a second quarrel could start there."
    close: "Care that is meant for them can survive a cool reception. Imagine getting only “I need to think”, and work out a reply that asks for nothing."
  others:
    with: support
    why: "The push to apologise is coming partly from people who just want the fuss over."
    for: "You have someone fair on your side, who would tell you kindly if you were wrong and firmly if you were not."
    against: "Whoever is most willing to say sorry tends to get asked to. An apology made to order sounds hollow, and leaves you resenting it."
    close: "So get a fair hearing before you plead guilty. Tell that person the whole story, unflattering parts included, and ask what they think you owe."
  silence:
    with: openness
    why: "You would be apologising without having heard what actually hurt."
    for: "You are open to another person's version of events, even where it differs from the one that you remember."
    against: "With so little said, you have to guess at the offence. You could be eloquently sorry for the wrong thing, and leave them feeling even less understood."
    close: "An open ear is more use at this stage than a speech. Think how you would ask what it was like for them, and practise hearing the answer without correcting it."
