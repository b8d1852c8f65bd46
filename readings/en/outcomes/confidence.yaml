# How to be more confident, worry less or stop overthinking, and what the asker's strengths are.
"yes": "You are on your way to trusting yourself more and worrying less."
almost: "Your confidence should grow, though the old worries will return now and then."
not-yet: "Your confidence needs more practice before it will feel natural."
"no": "The cards see no sudden boldness, so build your confidence in small ways."
dated: "You should feel surer of yourself {{ time }}."
early: "A first flicker of new confidence may come {{ time }}."
undated: "The cards set no date for feeling sure of yourself."
open:
  how:
    out: "It can be learnt, and you are further along than you think."
    failed: "It comes a little at a time, and you need not become a different person."
details:
  worth:
    signs: ["am i lovable|loveable|unlovable|enough|worthless, am i good enough, good enough mother|mum|mom|father|dad|parent"]
    "yes": "You are worth a good deal more than you give yourself credit for."
    almost: "You are enough as you are, though at first you may believe it only on some days."
    not-yet: "Your worth is not in doubt, though it may take time for you to feel it."
    "no": "Your worth is not for cards to judge, and doubting it does not make it any less."
    note: "It is nearly always the people who care most who lie awake asking that."
  strengths:
    signs: ["strength~, talent~, good at, best quality|qualities, my gift~"]
    open:
      any:
        out: "You have more to offer than you give yourself credit for."
        failed: "You have real strengths, though they are hard to see from the inside."
    note: "People tend to overlook their best gift, because it comes so easily that they assume everyone has it."
  overthinking:
    signs: ["overthink*, over think*, second guess*, replay*, ruminat*"]
    "yes": "You look set to spend less time going over things."
    almost: "The overthinking should ease, though it will return when you are tired."
    not-yet: "It will take more practice before you can leave a thought alone."
    "no": "The cards see no switch for overthinking, only ways of turning it down."
    note: "Hardly anyone studies your words, or chooses their own, with half the care that you suppose."
  opinions:
    signs: ["people please*|pleasing, what people|others|everyone think~, what other people think"]
    "yes": "Other people's opinions look set to lose their hold on you."
    almost: "You should come to mind less what people think, if never quite stop."
    not-yet: "It will take more practice before you can disappoint someone and sleep well."
    "no": "You are unlikely to stop caring what people think, but you can care about fewer of them."
    note: "Being considerate is worth keeping, so long as you are one of the people who get considered."
  shy:
    signs: ["shy*, awkward, my shell, parties, small talk, socially, introvert*, rizz"]
    note: "Shyness feels far more visible than it is, and from outside it often passes for being a good listener."
  impostor:
    signs: ["fraud, imposter, impostor, know what i am doing"]
    note: "Feeling like a fraud is commonest among capable people, who compare their own doubts with everybody else's calm face."
out:
  clarity:
    with: doubt
    why: "You feel surer of yourself when you know what you really think."
    for: "Your strength is a clear, careful mind. The same thoroughness that fuels your worrying means that your opinions are worth hearing."
    against: "The habit of arguing against yourself is weakening. You are starting to notice when a thought has come round for the third time, and to leave it there."
    close: "So trust your thinking enough to say it aloud. Once this week, give your opinion without first apologising for it, and notice how calmly it is received."
  warmth:
    with: others
    why: "You are at your most confident when you are busy being kind."
    for: "Your strength is a warmth that puts people at ease. They remember that long after they have forgotten whether you said anything clever."
    against: "The feeling that other people are judging you is fading. It is dawning on you that most of them simply hope to be liked in return."
    close: "With nobody to impress, you need only be as friendly as you already are. Be the first to say hello tomorrow, wherever you would usually wait."
  steadiness:
    with: past
    why: "The best reason to trust yourself is how much you have already coped with."
    for: "Your strength is reliability. You do what you said you would, nerves or no nerves, and other people trusted that long before you did."
    against: "The old feeling of not being good enough is fading. You have done too much since then for it to be true."
    close: "So keep proving that you can rely on yourself. Make one small promise each morning this week, and tick it off at night when you have kept it."
failed:
  doubt:
    with: clarity
    why: "What stops you trusting yourself is going back over things that you had already decided."
    for: "Your strength is good judgement. You notice a great deal, and your first considered answer is usually a sound one."
    against: "Second-guessing can have you reading a two-line message six times before sending it. The sixth reading finds nothing new, and only leaves you less sure of yourself."
    close: "So give your judgement the chance to be proved right. For one day, check each small thing once, and count how little goes wrong."
  others:
    with: warmth
    why: "You would feel surer of yourself if you worried less about what people think."
    for: "Your strength is a warm interest in people. When you are really listening to someone, you forget to be nervous."
    against: "Other people's opinions can take up so much of your attention that little is left for talking. Most of them are busy wondering what you think of them."
    close: "So think about putting them at ease instead. The next time you are in company, find whoever looks least comfortable and ask them a question."
  ideal:
    with: openness
    why: "You would worry far less if you allowed yourself to make ordinary mistakes."
    for: "Your strength is that you like learning. When something interests you, getting it wrong is only a way of finding out more."
    against: "It is easy to expect too much of yourself, as though confident people never blushed or lost their thread. Then one stumble seems to spoil a whole good conversation."
    close: "So treat mistakes as a normal part of learning. Try something that you are bound to be bad at, somewhere that it does not matter."
  past:
    with: steadiness
    why: "A few bad memories can have too much effect on how you see yourself."
    for: "Your strength is persistence. You have turned up nervous more times than anyone knows, and done the thing all the same."
    against: "An old embarrassment or unkind remark can come back just when you need your nerve. A hundred occasions that went well stay forgotten."
    close: "All those times that you turned up are better evidence than one bad day. Write down five of them, and read the list before the next daunting occasion."
  strain:
    with: support
    why: "Self-doubt is always worst when you are tired and on your own."
    for: "You have people who think well of you, and who can often shrink a worry just by hearing it."
    against: "A weary mind goes round and round without finishing anything. By bedtime a passing remark can seem like a crisis, and a poor night leaves you shakier the next day."
    close: "So talk to one of those people before the worry has time to grow. Say it aloud once, and if such thoughts crowd most days, tell a doctor too."
  delay:
    with: steadiness
    why: "If you wait to feel sure of yourself, you never get the practice."
    for: "Your strength is that you improve steadily. Plenty of things that you now do without thinking once made you nervous."
    against: "It is tempting to put off an awkward phone call until you feel stronger. Each delay makes it a little more frightening."
    close: "So start practising now, on small things. Choose something only slightly daunting, such as asking for help in a shop, and do it three times this week."
