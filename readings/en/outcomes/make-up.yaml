# Whether a couple will make up after a quarrel. Who was at fault, how serious it was and when it happened are not known.
quick: true
"yes": "You and {{ person.nom }} look set to make up."
almost: "You two will probably make up, after one more honest conversation."
not-yet: "The quarrel is still too sore for you two to make up yet."
"no": "As things stand, this quarrel will not simply blow over."
dated: "You and {{ person.nom }} may be on good terms again {{ time }}."
undated: "The cards cannot yet say when the two of you will make up."
out:
  warmth:
    with: silence
    why: "You and {{ person.nom }} miss each other more than either of you wants to win."
    for: "Your affection has been there throughout the quarrel, which is why it hurt so much. It gives you both something to come back to."
    against: "The stiff silence is getting harder to keep up, as the things that you would normally tell each other pile up unsaid."
    close: "A small sign of affection should be enough to end that silence. When you feel ready, share one of those saved-up things, and let the serious talk follow."
  clarity:
    with: haste
    why: "Making up is within reach now that you can see what the quarrel was about."
    for: "You are fair-minded enough to know which part was yours, if any, and which was not. That keeps an apology honest on either side."
    against: "The heat is going out of it, and words flung in temper are starting to look like temper and little else."
    close: "So bring that fairness to the talk, now that it can be heard. Prepare two sentences, one on what hurt you and one on what you would like next."
  steadiness:
    with: doubt
    why: "What you and {{ person.nom }} have built is a good deal bigger than one quarrel."
    for: "You are steady, and a bad day does not make you forget all the good ones that came before it."
    against: "The fright of wondering whether this changes everything is passing, and the disagreement is shrinking to something that can be discussed."
    close: "With the fright over, your steadiness can give that discussion a familiar setting. Suggest a walk or a meal that you have often shared, and talk it over there."
failed:
  silence:
    with: warmth
    why: "You and {{ person.nom }} are each waiting for the other to say the first real word."
    for: "You still care how {{ they.its }} day is going, even now, and the quarrel has not changed that."
    against: "Speaking first feels like admitting that it was all your fault. So the quiet lengthens, and each of you takes it as proof that the other does not mind."
    close: "You can show that you care without conceding a single point. If you want to talk, say only that you dislike being at odds and are ready to listen."
  haste:
    with: steadiness
    why: "Wanting the quarrel over at once could easily start it up again."
    for: "You have the steadiness to bear an uncomfortable day, and to remember that one day is all it is."
    against: "People cool down at different speeds. A peace offered too early gets a stiff reply, the stiff reply hurts, and you have a second quarrel about the making up."
    close: "So let your steadiness cover the time that it takes you both to cool. Suggest talking after a night's sleep, and spend the interval on something that occupies your hands."
  past:
    with: clarity
    why: "This quarrel with {{ person.obj }} hurt so much because it touched an older sore."
    for: "You can see past the words that were used to what the disagreement was about, and you are fair in describing it."
    against: "Earlier grievances have a way of joining in, until no single apology could cover them all. Making up then looks like too large a job to begin."
    close: "Your clear sight can cut the job down to a manageable size. Write down what this quarrel alone was about, and keep the first conversation to that."
  ideal:
    with: clarity
    why: "You and {{ person.nom }} have different ideas of what counts as saying sorry."
    for: "You know what you actually need after a quarrel, and can tell it from what would merely be satisfying."
    against: "It is easy to compose the speech that you ought to receive, and {{ they.nom }} may have composed one too. A real attempt, which is usually awkward and partial, then gets turned away."
    close: "So set the speech aside and keep hold of the need. Decide on the one thing that must be acknowledged, and ask for that in plain words."
  others:
    with: support
    why: "The more people who hear about your quarrel with {{ person.obj }}, the harder it is to end."
    for: "You have someone who wants your happiness more than they want to take sides, and who will tell you the truth."
    against: "Each retelling sharpens the story, and an indignant listener makes you angry all over again. Soon any softening feels like letting your supporters down."
    close: "One fair-minded friend is worth more than a crowd of indignant ones. Tell that person both sides as evenly as you can, and ask what they see."
  doubt:
    with: openness
    why: "Since the quarrel, you have been guessing at {{ person.its }} mood, and guessing the worst."
    for: "You are open to hearing a version of events that differs from yours, which is where any peace has to begin."
    against: "You rehearse the next conversation and supply {{ they.its }} lines yourself, each colder than the last. By the time you really speak, you are hurt by things that nobody has said."
    close: "So stay open, and leave {{ they.its }} lines for {{ they.obj }} to say. When you next talk, start by asking how the quarrel looked from that side."
