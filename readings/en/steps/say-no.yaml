# Whether to refuse a request. Who asks and for what are not known; never discourages a refusal that protects the asker.
doing: "saying no"
"yes": "The cards are on the side of your saying no."
almost: "Say no, and have the sentence ready before you start."
not-yet: "Ask for time before you answer, and agree to nothing meanwhile."
"no": "You are free to refuse, but the cards would word it differently."
advice: "Try it in one kind sentence, with no list of reasons."
out:
  clarity:
    with: doubt
    why: "You know that you do not want to do this, and that is a sufficient reason."
    for: "You are clear about your limits, and a clear no is far easier to receive than a reluctant yes."
    against: "The guilt is thinning out. You are spending less time preparing a defence for a trial that nobody has called."
    close: "So leave out the defence, and give only the clear answer. Thank them for asking if you wish, say that you cannot, and stop there."
  warmth:
    with: others
    why: "You can turn down the request and still be good to the person."
    for: "Your goodwill is plain in the way that you speak, and it does not depend on doing everything that you are asked."
    against: "Their possible disappointment is looming less large. You are beginning to trust them to get over it."
    close: "Offer the goodwill, and let them manage the disappointment. Put your no in the first sentence and your good wishes in the second, with no promise about next time."
  steadiness:
    with: strain
    why: "Saying no to this would protect the things that you have already said yes to."
    for: "You keep your commitments steadily, and that is possible only because there is a limit to them."
    against: "The feeling that you must somehow fit everything in is easing. You have had a glimpse of the week without this in it."
    close: "So hold steadily to the week that you glimpsed. Decide what the saved time is for, and think of that while you give your answer."
failed:
  haste:
    with: steadiness
    why: "Being pressed for an answer makes your no come out either sharp or as a yes."
    for: "You are steady when you have had time to think, and hard to shift once calmly decided."
    against: "On the spot, you say whatever will end the moment. Then you have either a promise to get out of or a tone to apologise for."
    close: "So get off the spot, to where you are steady. Practise saying “I will let you know”, though anything that feels unsafe can have its no at once."
  others:
    with: support
    why: "The hard part of refusing is the other person's disappointment."
    for: "You have someone who thinks that your time and comfort matter, and who will say so when you forget."
    against: "Whoever is asking would naturally prefer a yes, and may push for one. With only their voice in your ear, their being displeased starts to feel like your being wrong."
    close: "Get a second voice into your ear before you answer. Tell your ally what has been asked, and have them play the asker while you practise declining."
  doubt:
    with: clarity
    why: "You are not convinced that your reason for saying no is good enough."
    for: "You know your own mind, and you noticed what it said in the first second after you were asked."
    against: "Doubt makes you offer five excuses in place of one answer. Each is a problem that the other person can helpfully solve, until you have nothing left but yes."
    close: "So go by that first second, which needs no excuses. Write your refusal with all the reasons taken out, and see how well it stands up."
  silence:
    with: warmth
    why: "You are hoping that this request will go away without your having to refuse it."
    for: "You are considerate, and dislike the thought of leaving anyone in difficulty."
    against: "A vague “perhaps” feels gentler than a no. But it keeps them counting on you, and keeps you flinching whenever their name comes up."
    close: "The considerate thing is an answer that they can plan around. Draft two lines, one friendly and one definite, and check that the second cannot be read as a maybe."
  past:
    with: clarity
    why: "You have a long habit of saying yes, and it answers before you do."
    for: "You are honest about what those yeses have cost, and can remember which ones you regretted."
    against: "When people are used to your agreeing, a first refusal gets asked again. The habit tends to give way at the second asking, and all your effort is wasted."
    close: "So take that honest memory with you as far as the second asking. Choose one short sentence, and practise repeating it without adding anything."
  ideal:
    with: openness
    why: "You are looking for a way to refuse that will leave everyone delighted."
    for: "You have a flexible mind, and can see more answers than all or nothing."
    against: "No wording makes a no as welcome as a yes. While you search for one, the answer stays ungiven, and agreeing starts to look like the easier way out."
    close: "Use that flexibility on the answer, and stop polishing the words. Ask yourself whether there is any part that you would enjoy doing; if there is none, that settles it."
