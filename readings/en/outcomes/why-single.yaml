# Why the asker is single, what blocks their love life, or why it keeps going wrong. Usually an open question. Never blame.
"yes": "Nothing is wrong with you, and your luck in love looks set to turn."
almost: "Whatever has held up your love life is close to shifting."
not-yet: "Your love life may stay quiet a while longer, through no fault of yours."
"no": "The cards see no quick change in love, and no flaw in you."
dated: "Your luck in love may turn {{ time }}."
early: "A first sign of change in your love life may come {{ time }}."
undated: "The cards cannot yet say when your luck in love will turn."
slow: true
details:
  mistreated:
    signs: ["abus*, narcissist*, toxic, treat~ me badly|like, cheat*, use~ me"]
    open:
      any:
        out: "The way that you have been treated was never your doing, and it need not repeat."
        failed: "The way that you have been treated was their choice, and never your doing."
    note: "Such people are often charming at first, so being taken in says nothing against you."
  unavailable:
    signs: ["unavailable, avoidant, do not want me, miles away, can not have, married men|women, taken"]
    open:
      any:
        out: "People out of reach can be easier to long for, and that pull looks to be weakening."
        failed: "People out of reach can be easier to long for, because the hope never gets tested."
    note: "Uncertainty feels a lot like passion, which can make someone who is simply there seem dull at first."
  casual:
    signs: ["casual, only want~ sex, hookup~, situationship~, commit*, nothing serious"]
    open:
      any:
        out: "You have been meeting people who want less than you do, and that looks set to change."
        failed: "You have been meeting people who want less than you do, which is no measure of your worth."
    note: "Saying early that you want something real loses you only the ones who were never going to offer it."
  friend:
    signs: ["always the friend, be my friend, friendzone*, friend zone*, as a friend, just friends"]
    open:
      any:
        out: "People plainly like you, and the step from there to romance is shorter than it feels."
        failed: "People plainly like you, and may simply not have thought that more was on offer."
    note: "Friendliness and romantic interest look much alike until somebody uses the word “date”."
  ick:
    signs: ["ick, sabotag*, scared, push* ... away, guarded, walls, run away, i run|panic|bolt, lose interest"]
    open:
      any:
        out: "Backing away is a kind of self-protection, and you seem to need it less than you did."
        failed: "Backing away is usually a kind of self-protection, and no sign that you cannot love."
    note: "Being liked makes things real, so the urge to retreat often comes just when there is something to lose."
  fixer:
    signs: ["fixing, fix them, need a mother|mum|mom, project~, mattress, man child|children, manchild*, rescu*, broken"]
    open:
      any:
        out: "You are good at looking after people, and are learning to want the same in return."
        failed: "You are good at looking after people, and those who want looking after tend to notice."
    note: "An early test is to need something yourself, and see who is still there."
  next-person:
    signs: ["marry|marries the next, next person|girl|guy|one"]
    note: "People tend to settle down when they are ready, so coming just before is bad timing and no comparison."
  first-dates:
    signs: ["first|second|third date~"]
    open:
      any:
        out: "Most early dates lead nowhere for anybody, and yours look due for a better run."
        failed: "Most early dates lead nowhere for anybody, so a run of them is no proof of a fault."
    note: "Two strangers are only finding out whether they fit, and a no from either is seldom about anything that you could mend."
  fizzle:
    signs: ["fizzl*, talking stage~, month mark, week three|two, past ... months, all|always leave, men|they|guys|women run, ghost*, never last~|work~, sticks"]
    open:
      any:
        out: "Things have ended where the fit ran out, and a better fit looks to be coming."
        failed: "Many romances end just when the novelty does, and that is seldom one person's fault."
    note: "Every relationship but the one that lasts comes to an end, so a few in a row can look more like a pattern than they are."
  same-type:
    signs: ["same man|guy|woman|type|error|mistake, picker, pattern, wrong men|women|people|guys|ones, always pick|choose|attract, only attract"]
    open:
      any:
        out: "What is familiar can feel like chemistry, and you are starting to tell them apart."
        failed: "What is familiar can feel like chemistry, which is how the same story comes round again."
    note: "Noticing a pattern is the hard part, and the first fortnight with someone is usually where it shows."
  cursed:
    signs: ["curse~, hex*, jinx*, evil eye, karma, punish*"]
    "yes": "There is no curse on you, and your luck in love looks set to turn."
    almost: "There is no curse on you, and the bad run looks close to its end."
    not-yet: "There is no curse on you, though love may stay quiet a while longer."
    "no": "The cards see no quick change in love, but no curse either."
    note: "Bad luck really does come in runs, and anyone who offers to lift it for a fee is best avoided."
  apps:
    signs: ["swipe~, apps, matches, tinder, hinge, bumble"]
    note: "An app shows a few photographs for a second or two, and leaves out nearly everything that people fall in love with."
  invisible:
    signs: ["invisible, approached, notice~ me, look~ at me, asked out, overlooked"]
    note: "Who gets approached depends mostly on the nerve of strangers, and says very little about who would be loved."
  looks:
    signs: ["ugly, fat, my looks|weight|height|face, too short|tall|old, unattractive, not pretty"]
    note: "Look at the couples in any street, and you will see that love is not handed out by appearance."
  friends:
    signs: ["all my friends|mates, everyone else, paired|coupled up, only single"]
    note: "Your friends met someone sooner, which is a matter of luck and does not mean that they passed a test."
  good-ones:
    signs: ["good ones, decent men|women|guys, small town, no one around"]
    note: "The field can be thin, but people come back into it all the time, and you need only one."
  good-life:
    signs: ["good job, successful, independent, intimidat*, on paper"]
    note: "Love is not awarded for having the rest of life in order, which is unfair but also means that you have failed at nothing."
  whats-wrong:
    signs: ["wrong with me, is it me, about me, doing wrong, not enough, unlovable, choose~ me, need to change"]
    note: "After enough disappointments anyone starts looking for a fault in themselves, but plenty of very lovable people are single."
out:
  clarity:
    with: past
    why: "It has taken time to learn who suits you, and now you nearly know."
    for: "You see more clearly than you did which kind of attention does you good, and which only keeps you guessing."
    against: "The old habit of hoping for too much from the wrong people is fading. Uncertainty no longer seems exciting."
    close: "So trust your judgement, even if the person you like is not your usual type. After you next meet someone promising, ask yourself whether you feel calmer or more anxious."
  steadiness:
    with: delay
    why: "Love has taken its time chiefly because you have not settled for the wrong person."
    for: "You have had the patience to hold out for something real, and have made a life of your own meanwhile."
    against: "The long run of poor timing is coming to an end. It was never a judgement on you, however much it felt like one."
    close: "Because you have been patient, you are free for the right person when the timing improves. Keep one evening unplanned this week, in case something pleasant comes up."
  warmth:
    with: doubt
    why: "The main thing in the way of love is that you underrate yourself."
    for: "You are warm and good to be with, and people have been noticing it more often than you think."
    against: "The nagging doubt that something is wrong with you is fading, and there never was anything to find."
    close: "So stop looking for faults, and notice how people respond to your warmth. For one week, keep a private count of those who seem pleased to see you."
failed:
  means:
    with: openness
    why: "What your love life lacks is chances to meet the right people."
    for: "You are open to people, and get on with most of those whom life puts in front of you."
    against: "The trouble is practical: daily life brings very few people who are both free and suitable. With so few chances, a long gap is normal, though it feels personal."
    close: "You get on with people, so try to meet more of them. Count the new people you spoke to last month, and find one way to add two."
  past:
    with: clarity
    why: "Disappointment may have made you cautious, and that makes it harder for love to start."
    for: "You understand yourself well, and can tell a real warning from an old fear."
    against: "Old hurts are a good reason to be careful. But the same caution can keep everyone at a distance, including the people who would be kind to you."
    close: "So stay careful, and be clear about what you are guarding against. Write down two or three things that really should rule someone out, and go easier on the rest."
  others:
    with: support
    why: "Love takes two, and so far you have been unlucky in who has come along."
    for: "You have people who have known you a long time and stayed, which is good evidence that you can be loved."
    against: "Other people can be unready or looking elsewhere, for reasons of their own. Since you seldom hear those reasons, it is easy to blame yourself."
    close: "So judge yourself by the people who have stayed in your life. Ask one of them what they value in you, and write down the answer."
  silence:
    with: warmth
    why: "The people you could love may never have realised that they had a chance."
    for: "You have plenty of warmth, as anyone who gets to know you finds out."
    against: "It is hard to speak up when you really like someone. If you say nothing, they may assume that you are not interested, and politely keep their distance."
    close: "Let the warmth out a little earlier than feels natural. The next time you enjoy meeting someone, tell them so, and say that you hope it happens again."
  strain:
    with: steadiness
    why: "Life has been leaving you too little time and energy for love."
    for: "You are dependable and you keep things going, which is just what a lasting relationship is made of."
    against: "Carrying so much is tiring. By the time you are free you want to rest, and getting to know someone new sounds like work."
    close: "So look after yourself as reliably as you look after everything else. Keep one evening a week free, rest at first, and use it for company when you feel like it."
  ideal:
    with: clarity
    why: "Love is taking longer than the stories say it should, as it does for many people."
    for: "You are clear-sighted, and you know from the couples you see up close how much is accident and muddle."
    against: "It is easy to expect that it should have happened by now, and without effort. Then each false start feels like a failure, and the next try is harder."
    close: "So compare yourself with real couples, who seldom had it easy. Ask one how they actually met, and what went wrong before they did."
