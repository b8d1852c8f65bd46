# Whether a presentation, talk or pitch will go well. The audience, the subject and how soon it comes are not known.
quick: true
"yes": "Your presentation looks set to go down well."
almost: "The presentation should go well, with one thing to watch."
not-yet: "The presentation is not yet as strong as you can make it."
"no": "As it stands, the presentation may not win the room."
dated: "Your presentation may bring a good response {{ time }}."
undated: "The cards cannot say when your presentation will bear fruit."
out:
  clarity:
    with: doubt
    why: "The strength of your presentation is that you have something definite to say."
    for: "You can explain the matter in plain words, and grateful listeners will overlook almost anything else."
    against: "The fear of a question that you cannot answer is shrinking. You know more about this than most of those who will be asking."
    close: "So meet their questions as plainly as you make your case. Think of the hardest one, and prepare two sentences in reply, including what you would need to check."
  warmth:
    with: others
    why: "Your own interest in the subject is what will carry the room."
    for: "You care about what you are presenting, and it gets into your voice. People who came out of duty find themselves listening."
    against: "The audience is looking less like a jury. Most of them want you to do well, if only because it makes their own day pleasanter."
    close: "With the listeners on your side, you can afford to let your enthusiasm show. Find the example that you most enjoy telling, and move it near the beginning."
  steadiness:
    with: strain
    why: "Preparation is what will hold this presentation up."
    for: "The patient work that you put in means that each point leads you to the next, even if your mind goes blank for a moment."
    against: "The dread is thinning into ordinary nerves, of the kind that tend to vanish a few sentences in."
    close: "So your preparation has only to get you through the opening minute, and the rest will follow. Say that minute aloud once more, standing up, and have some water within reach."
failed:
  haste:
    with: steadiness
    why: "The chief danger to your presentation is the wish to get it over with."
    for: "You are willing to practise, and a pace that you have rehearsed will stay with you when your pulse is racing."
    against: "Nerves speed you up without telling you. The point that you worked hardest on goes by in one breath, before anyone has realised that it matters."
    close: "So rehearse the pauses as carefully as the words. Say your opening aloud, and count two full seconds after the sentence that you most want remembered."
  ideal:
    with: clarity
    why: "You want this presentation to say everything, and your listeners can carry away very little."
    for: "You know your subject well enough to say what it all comes down to, which is the thing that they came to hear."
    against: "The perfect talk in your mind covers every detail and forestalls every objection. The real one then overruns, and the ending has to be gabbled."
    close: "Let the main point decide which details have earned their place. Write it in one sentence, and cut the section that does least to support it."
  others:
    with: warmth
    why: "Your presentation is partly in the hands of its audience."
    for: "You care whether they follow you, and a listener can feel the difference between being talked to and being talked at."
    against: "Some will arrive with their minds on other things, and there is always one stony face. Play to that face, and you lose those who were with you."
    close: "So spend your warmth where it is being returned, and let it spread from there. Open with something that matters to them, and say it to whoever looks friendliest."
  doubt:
    with: support
    why: "You are too close to this presentation to tell how good it is."
    for: "You have someone who would listen if you asked, and a fresh pair of ears can settle in minutes what you cannot."
    against: "Left alone with it, you keep changing the order and rewriting the start. Each new version is less familiar, and you stand up unsure which one you are giving."
    close: "One honest listener can put a stop to the rewriting. Give them the first two minutes, ask what they understood, and change only what they missed."
  means:
    with: openness
    why: "The practical arrangements could give your presentation more trouble than the subject does."
    for: "You can improvise, and an audience warms at once to a speaker who takes a mishap lightly."
    against: "A screen that will not connect or a slot cut short can use up your composure before you begin. The more the talk depends on everything working, the more it costs."
    close: "So give your quick wits something to fall back on if the arrangements fail. Put your three main points on paper, and keep that in your pocket."
  strain:
    with: clarity
    why: "Worrying about this presentation takes the energy needed to deliver it."
    for: "You understand what you are going to talk about, and understanding stays put under pressure far better than memorised wording."
    against: "Anxiety demands one more run through, and then another. You arrive with a tired voice and a head so full of sentences that losing one feels like losing them all."
    close: "Trust what you understand, and there will be no script to lie awake over. Learn just your first and last lines, then put the notes away and rest."
