# Why the asker is single, what blocks their love life, or why it keeps going wrong. Usually an open question. Never blame.
"yes": "Nothing is wrong with you, and your luck in love looks set to turn."
almost: "Whatever has held up your love life is close to shifting."
not-yet: "Your love life may stay quiet a while longer, through no fault of yours."
"no": "The cards see no quick change in love, and no flaw in you."
dated: "Your luck in love may turn {{ time }}."
early: "A first sign of change in your love life may come {{ time }}."
undated: "The cards cannot yet say when your luck in love will turn."
slow: true
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, delay]
      "yes": "Nothing is blocking your love life for good, and your luck looks ready to turn."
      lead: "Love has been hard because of luck and timing, not because anything is wrong with you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you still want to be close to someone, in spite of the disappointments. That is just what a good partner will be looking for."
      against: "Against you was {{ card.nom }}, the suspicion that you must be the problem. It {{ deed }}, and you can stop blaming yourself. Love needs two people who suit each other and are ready at once, which is rare for anybody."
      close: "Your warmth will do more for your love life than any hunt for your faults. Accept the next invitation that sounds like fun, and ask yourself afterwards only whether you liked anybody."
  failed:
    - helps: [clarity]
      hinders: [past]
      almost: "Past disappointments may be holding your love life back, but that looks ready to change."
      not-yet: "Love may take a while longer, and that is no sign of anything wrong with you."
      "no": "Old hurts may get in the way of love a while longer, but there is nothing wrong with you."
      lead: "Love may be hard to find because past disappointments have taught you not to expect much."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know yourself better than you did. Every let-down has shown you something you need from a partner."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for the hurt that came with the lesson. After a disappointment or two, anyone expects more of the same, and it gets harder to notice a person who is offering something different."
      close: "The past can tell you what to look for in love, but it cannot tell you what you will get. Write down three things you need, such as plans being kept, and give your time to people who offer them."
    - helps: [warmth, support]
      hinders: [strain, delay]
      almost: "Love is likely to go better for you, but you may need a rest from trying first."
      not-yet: "The right person has not come along yet, and you have done nothing to deserve the wait."
      "no": "Your love life may stay as it is for now, through no fault of yours."
      lead: "The main thing in the way of love is bad luck, and the tiredness that comes of a long run of it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who already love you. They know your faults perfectly well and still want you around, so those cannot be the reason."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It shows how wearing it is to keep hoping. When romance has disappointed you for long enough, meeting anybody feels like work, and it is hard to enjoy even the nice ones."
      close: "Time with people who are fond of you is the best cure for that tiredness. Take a fortnight off from solving your love life and spend it with friends. Come back to it when a new face sounds interesting again."
details:
  intimidating:
    signs: ["intimidat*"]
    "yes": "You are not too much for the right person, and the cards see love ahead."
    almost: "It may put off a few, but they would not have suited you."
    not-yet: "That is unlikely to be the reason, though love may take a while yet."
    "no": "The cards do not think that is the reason, and they see no flaw in you."
    note: "“Intimidating” usually says more about the other person's nerve than about you."
    counsel: "Stay just as you are, and when you like someone, say so, since a shy admirer may not guess."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You are not too intimidating to be loved, and the right person is likely to find you a delight."
          lead: "If people find you intimidating, it is mostly their own fear of being turned down."
          for: "For you is {{ card.nom }}, which {{ deed }}. You come across as someone who knows their own mind. That puts off people who want to be needed or admired, and saves you a number of tedious dinners."
          against: "Against you was {{ card.nom }}, other people's lack of nerve. But it {{ deed }}. “Intimidating” often means “I assumed you would say no”, and someone steadier will take the chance."
          close: "There is no need to make yourself smaller, only to let the right person know that they are welcome. When you like someone, hold the smile a second longer and tell them that you enjoyed talking."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          almost: "Some people may find you a little intimidating at first, but a clear welcome should get past that."
          not-yet: "It may take longer to meet someone who is not daunted by you, and that is no fault of yours."
          "no": "Being intimidating is unlikely to be why you are single, and it is no flaw to be fixed."
          lead: "You may seem intimidating to people who barely know you, but being single is more about who you have met."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have presence, and the people who know you best probably count it among their favourite things about you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is a label that others have handed you. It is an easy explanation for plain bad luck, and once you believe it, you spend every conversation checking yourself for signs of being too much."
          close: "You will do better by meeting more people who enjoy you than by toning yourself down. Go somewhere you are relaxed and laugh easily, and if anyone there appeals, start the conversation yourself."
  left-behind:
    signs:
      - "easy to leave, always go back to their ex*, men|women|they|guys vanish|disappear, never hearing|hear back"
      - "does everyone leave, everyone leaves me, always get dumped|left|ghosted, keep getting dumped|ghosted, always the one who gets left|dumped, get married right after me, marry the next, they ghost me, nobody stays, no one stays, always abandoned"
    note: "When people go without a good reason, you are left to invent one, and it is usually harsher than the truth."
    counsel: "With the next person, ask early what they are free for and looking for, and believe the first answer."
    avoid: [failed.silence, failed.strain, failed.means, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "You are not easy to leave, and the cards see someone ahead who will stick around."
          lead: "People have most likely gone for reasons of their own, and left you to invent one about yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your willingness to keep showing up. You offer something real, and that tends to reveal quickly who was only browsing."
          against: "Against you was {{ card.nom }}, the conclusion that you must be the common factor. But it {{ deed }}. You are also the only one whose side of each story you know."
          close: "The way that people left tells you more about their manners than about your worth. Next time, notice early who makes plans and keeps them, and give your effort at the same rate."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, past]
          almost: "You should find someone who stays, though there may be another disappointment before then."
          not-yet: "It may take a while longer to meet someone who stays, and that is not your doing."
          "no": "The cards see no quick change in your luck, and nothing about you that makes people go."
          lead: "The cards find no flaw in you that explains it, only people who went without explaining."
          for: "{{ card.nom }}, which {{ deed }}, is your heart, which has been let down more than once and is still open for business."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for endings with no proper reason given. You have had to write each explanation yourself, late at night, and you are not a kind author at that hour."
          close: "You deserved a better explanation than you got, and you need not supply a cruel one. Ask a friend who knows the stories what they saw, and let the next person earn your trust slowly."
  quarrel:
    signs: ["pick~ a? fight~, start~ a? fight~|argument~, stop wrecking|ruining, am i the problem"]
    note: "Asking about your own part takes honesty, and a habit is a much smaller thing to change than a character."
    counsel: "Next time closeness makes you uneasy, say “I am feeling a bit nervous” before you say anything else."
    avoid: [failed.means, failed.others, failed.silence, failed.strain, out.steadiness]
  mistreated:
    signs: ["abus*, narcissist*, toxic, treat~ me badly|like, cheat*, use~ me"]
    open:
      any:
        out: "The way that you have been treated was never your doing, and it need not repeat."
        failed: "The way that you have been treated was their choice, and never your doing."
    note: "Such people are often charming at first, so being taken in says nothing against you."
    counsel: "With anyone new, say no to something small early on, and notice whether it is taken with good grace."
    avoid: [failed.silence, failed.strain, failed.ideal, failed.means, out.steadiness]
  unavailable:
    signs:
      - "unavailable, avoidant, do not want me, miles away, can not have, married men|women, taken, live in other countries, either married"
      - "live far away, who live abroad, not interested in me, do not like me back, never like me back, already in relationships, with girlfriends|boyfriends|wives|husbands, emotionally distant, out of reach, about to leave|move, unattainable"
    open:
      any:
        out: "People out of reach can be easier to long for, and that pull looks to be weakening."
        failed: "People out of reach can be easier to long for, because the hope never gets tested."
    note: "Uncertainty feels a lot like passion, which can make someone who is simply there seem dull at first."
    counsel: "Give a second date to someone who is free, nearby and plainly keen, even if the first felt a little quiet."
    avoid: [failed.silence, failed.strain, failed.ideal, out.steadiness]
    failed:
      ideal:
        with: clarity
        why: "Someone out of reach never has the chance to become ordinary."
        for: "You have spotted what these people have in common, and that makes it easier to spot next time."
        against: "Imagination fills in whatever distance leaves out, and always flatteringly. A real person who is free on Tuesday can hardly compete."
        close: "So use that insight early. When you next fall for someone, list what you actually get from them in a week, and go by the list."
      past:
        with: warmth
        why: "Wanting someone from a distance can feel safer than being wanted up close."
        for: "You can care a great deal on very little encouragement. Someone who returned it would be lucky."
        against: "Old habits make longing feel like the real thing, simply because it is familiar. Each time, you do most of the loving alone."
        close: "So spend a little of that warmth where it can be answered. Give someone available three dates before you decide that there is no spark."
      means:
        with: openness
        why: "Part of this may be down to who happens to cross your path."
        for: "You are open to people, wherever and however they turn up."
        against: "A shortage of suitable people close at hand makes the impossible ones stand out. They then take up the months in which you might have met somebody else."
        close: "So point that openness nearer home. Join one regular thing within half an hour of your door, and find out early who is free."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          "yes": "Your run of unavailable people looks ready to end, and it was never a flaw in you."
          lead: "Unavailable people are easy to fall for, because they are never around enough to become ordinary."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed what these people have in common, and you are getting tired of it. That is usually how a taste starts to change."
          against: "Against you was {{ card.nom }}, the thrill of not knowing. It {{ deed }}, so its pull is weakening. Waiting for a message makes the heart pound, and that is very easily taken for love."
          close: "Now that you know the pattern, someone who is really there stands a better chance with you. When you next like a person, ask yourself early on whether you could see them on an ordinary Tuesday."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "You can find someone who is really available, though they may seem less exciting at first."
          not-yet: "It may be a while before available people appeal as much as the distant ones."
          "no": "The pull of people you cannot quite have may last a while, and it is no fault in you."
          lead: "People who are out of reach leave gaps, and it is easy to fall for what you fill them with."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can keep caring on very little encouragement. Somebody who gave as much back would be lucky to have that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how wonderful it would be if only. Someone out of reach stays all promise, while a person who turns up has to be judged on the evening."
          close: "You deserve to spend all that feeling on someone who is free to return it. Write down three ordinary things you want from a partner, such as weekends, and look for those before the spark."
  casual:
    signs:
      - "casual, only want~ sex, hookup~, situationship~, commit*, nothing serious"
      - "never the girlfriend|boyfriend, just a fling, flings, fwb, friends with benefits, one night stands, only want~ my body, only want~ one thing, never want~ a relationship, fuckboy~"
    open:
      any:
        out: "You have been meeting people who want less than you do, and that looks set to change."
        failed: "You have been meeting people who want less than you do, which is no measure of your worth."
    note: "Saying early that you want something real loses you only the ones who were never going to offer it."
    counsel: "By the third date with anyone, say how serious you would like things to become, and ask the same of them."
    avoid: [failed.silence, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          "yes": "You can have a committed relationship, and nothing about you rules it out."
          lead: "Things may stay casual because saying what you want feels risky, so nobody says it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that keeping things light is not enough for you, and that is where anything serious starts."
          against: "Against you was {{ card.nom }}, the fear that comes with commitment, whether your own or other people's. But it {{ deed }}, and it should have less say. Acting as if you do not mind is a way of not getting hurt, and it fools everyone."
          close: "Something lasting becomes possible once you admit to wanting it. Practise one sentence for early on, such as “I'd like something real, taken slowly,” and see who looks relieved."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "A committed relationship is within reach for you, after one rather honest conversation."
          not-yet: "Commitment may take a while longer to come, and that is no flaw in you."
          "no": "Things are likely to stay casual while nobody says otherwise, but that is no measure of your worth."
          lead: "Commitment may keep slipping away because it is frightening to raise, and staying vague feels safer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Part of you wants to be properly close to somebody, and that part is worth listening to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “Let's see how it goes.” It protects everybody from a no, and it can go on for a year without anyone having to be honest or happy."
          close: "You can want commitment and be nervous of it at the same time. Write down what you would hope for and what you fear it would cost, and share the first part with the next person you like."
  friend:
    signs: ["always the friend, be my friend, friendzone*, friend zone*, as a friend, just friends"]
    open:
      any:
        out: "People plainly like you, and the step from there to romance is shorter than it feels."
        failed: "People plainly like you, and may simply not have thought that more was on offer."
    note: "Friendliness and romantic interest look much alike until somebody uses the word “date”."
    counsel: "Next time you like someone, ask them on a date within the first few weeks, before the friendship has set."
    avoid: [failed.strain, failed.means, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You will not always be just the friend, and someone is likely to want you as much more."
          lead: "You may keep ending up as the friend because your interest looks so much like ordinary kindness."
          for: "For you is {{ card.nom }}, which {{ deed }}. People like you and feel at ease with you. That may seem a poor prize just now, but it is most of what anyone wants from a partner after the first month."
          against: "Against you was {{ card.nom }}, the care you may take not to make things awkward. But it {{ deed }}. When nothing is signalled, people settle on friendship and are delighted with their luck."
          close: "Stay as friendly as you are, and let the attraction show a little earlier. Next time you like someone new, say so within the first few meetings, and use the word “date”."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, past]
          almost: "You can be more than the friend, though it is likelier with someone new than with an old crush."
          not-yet: "It may take a little longer to meet someone who sees you as more than a friend."
          "no": "Those who see you as a friend may not change their minds, but they do not speak for everyone."
          lead: "Being seen as a friend is mostly down to chemistry and timing, and is no flaw in you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are good at getting close to people, and they want to keep you. That is worth having, however tired you are of hearing it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for time spent hoping that a friendship will turn. Attraction is a matter of luck and taste, and being wonderful for another six months seldom alters it."
          close: "Find out sooner who is interested, and you will have more heart left for the person who is. With the next one you like, flirt a little, and notice whether it comes back."
  ick:
    signs:
      - "ick, sabotag*, scared, push* ... away, guarded, walls, run away, i run|panic|bolt, i lose interest, i go off people|them|men|women, i get bored"
      - "i pull away, i shut down, i get bored & dating|relationship~, as soon as they like me, the second someone likes me, afraid of intimacy|love, fear of intimacy, let anyone in, let people in, i ghost, i freak out, i end things, cold feet"
    open:
      any:
        out: "Backing away is a kind of self-protection, and you seem to need it less than you did."
        failed: "Backing away is usually a kind of self-protection, and no sign that you cannot love."
    note: "Being liked makes things real, so the urge to retreat often comes just when there is something to lose."
    counsel: "Next time you want to back away from someone kind, slow things down for a fortnight before you decide anything."
    avoid: [failed.means, failed.others, failed.silence, out.steadiness]
    failed:
      past:
        with: clarity
        why: "Pulling back may be a reflex that once had a good reason."
        for: "You have caught yourself at it, so next time you will know the feeling when it comes."
        against: "An old habit of protecting yourself can set off the alarm. It rings for a kind person just as it would for a careless one."
        close: "So question the alarm before you obey it. Write down what the person actually did, and see whether it would worry you on a friend's behalf."
      haste:
        with: steadiness
        why: "Closeness may be arriving faster than you can get used to it."
        for: "You are allowed a slow pace, and are likely to be much more yourself at one."
        against: "Haste makes it seem that you must either plunge in or get out, tonight. Getting out is quicker, so it tends to win."
        close: "So try the third choice, which is to go slowly. Tell the next person that you take a while, and see them just once a week."
      ideal:
        with: warmth
        why: "Anyone who comes close enough turns out to be a little awkward and human."
        for: "You already love your friends with all their odd habits, so you know how it is done."
        against: "An ideal of how love should feel makes the first flicker of unease look final. Yet most happy couples had such moments early on."
        close: "So offer a date the patience that you give a friend. If they are kind and you feel safe, see them once more before deciding."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          "yes": "Your urge to pull back from love looks ready to ease, and it is no flaw in you."
          lead: "You may pull away just when someone likes you, because that is when there is something to lose."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have spotted the pattern yourself. It is much harder for a habit to run things once you can see it coming."
          against: "Against you was {{ card.nom }}, the alarm that goes off when somebody gets close. It {{ deed }}, so it should ring less often. It rarely feels like fear, and more often like a sudden dislike of the way they chew."
          close: "You can notice the urge to back off without having to act on it that day. Next time, ask yourself whether the person did something wrong or only came nearer. If it was something wrong, trust that."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          almost: "You can let someone get close, though probably only at a slower pace than dating usually goes."
          not-yet: "It may be a while before being close to someone feels comfortable, and that is all right."
          "no": "The urge to pull away is unlikely to vanish by itself, but nothing is wrong with you."
          lead: "You may back away from people because distance feels safer than being liked and then let down."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You want closeness enough to ask what gets in its way."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a guard that goes up before you have decided anything. Pulling away brings relief at once, and the regret comes weeks later, which is why the habit lasts."
          close: "You do not have to drop your guard to get closer to someone, only go slowly enough not to need it. Think of the last time you backed off, and write down what had happened just before."
  fixer:
    signs:
      - "fixing, fix them, need a mother|mum|mom, project~, mattress, man child|children, manchild*, rescu*, broken"
      - "fixer upper~, saviour|savior complex, save them, wounded bird~, lame duck~, end up mothering|parenting, their therapist|mother|mum|mom, deadbeat~, need saving|fixing"
    open:
      any:
        out: "You are good at looking after people, and are learning to want the same in return."
        failed: "You are good at looking after people, and those who want looking after tend to notice."
    note: "An early test is to need something yourself, and see who is still there."
    counsel: "With the next person, leave their problems for them to solve, and see how much is left to enjoy together."
    avoid: [failed.silence, failed.means, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          "yes": "Nothing is wrong with you, and you look ready to stop dating people who need fixing."
          lead: "You end up with projects because you are kind and capable, and people who need looking after can tell."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your gift for seeing the best in someone. Given to a person who already owns a bed frame, it would be pure pleasure."
          against: "Against you was {{ card.nom }}, the way being needed can feel like being loved. But it {{ deed }}, and you are beginning to tell them apart. One of them leaves you much more tired."
          close: "You can stay generous and still choose somebody who looks after you too. Next time you date, offer no help for the first month, and ask for one small favour yourself."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, strain]
          almost: "You can stop taking on projects, though the next one may still tug at you."
          not-yet: "It may take a little practice before you stop being drawn to people who need fixing."
          "no": "People who need fixing will keep finding you, but you do not have to take the job."
          lead: "Everybody meets people who need fixing, and you may simply be kind enough to stay longer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are warm and good at life, and it is no fault of yours that others have leant on that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the person they could be with a bit of help. You can see that person so clearly that you end up dating them, while the actual one leaves you the washing-up."
          close: "Your care deserves someone who can return it now. After a third date, ask yourself whether you would be happy if nothing about them ever improved, and believe your answer."
  next-person:
    signs: ["marry|marries|married the very? next, next person|girl|guy|one, marry ... after me, girl|one before the"]
    note: "People tend to settle down when they are ready, so coming just before is bad timing and no comparison."
    counsel: "Ask the next person early on whether they are ready to settle, and skip the wedding photographs of the last."
    avoid: [failed.silence, failed.strain, failed.means, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "You will not always be the one before the wedding, and somebody is going to be ready with you."
          lead: "Your exes marrying the next person says more about when they were ready than about what you lack."
          for: "For you is {{ card.nom }}, which {{ deed }}. People seem to leave you more capable of love than they arrived. That is a real gift, and you are due to be on the receiving end."
          against: "Against you was {{ card.nom }}, the comparison. Each announcement sends you looking for whatever the next one had, when mostly they had a later date. But it {{ deed }}, and the sting is fading."
          close: "There is nothing wrong with how you love, so save it for somebody who is ready already. Ask early what a person wants from the next few years, and believe the first answer."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "Your turn to be the one they stay with is likely to come, with somebody who needs less waiting for."
          not-yet: "The run of exes marrying the next person may sting a while longer before your own turn comes."
          "no": "The pattern is unlikely to change with partners who are not ready, but it is no flaw in you."
          lead: "You may have met people just before they were ready, and losing you may be part of what readied them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are patient and you see what somebody could become. To judge by events, you have been right."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for bad timing. People often learn what commitment is worth by losing somebody, and it is thoroughly unfair that the benefit goes to a stranger."
          close: "Your patience deserves a person who does not need so much of it. Mute the wedding pictures, and write down what “ready” would look like in the first three months, so that you know it when it comes."
  first-dates:
    signs:
      - "first|second|third date~, never get a second"
      - "like a job interview, after one date, one date wonder, dates go nowhere, dates never go|lead, dates never turn"
    open:
      any:
        out: "Most early dates lead nowhere for anybody, and yours look due for a better run."
        failed: "Most early dates lead nowhere for anybody, so a run of them is no proof of a fault."
    note: "Two strangers are only finding out whether they fit, and a no from either is seldom about anything that you could mend."
    counsel: "Make the next date something that you would enjoy anyway, and spend it finding out whether you like them."
    avoid: [failed.means, failed.strain]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, doubt]
          "yes": "There is nothing wrong with you, and the cards see one of these dates turning into more."
          lead: "You are probably doing nothing wrong on these dates, and have simply not met your match among them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that you keep getting dates. People like the look and the sound of you, and you keep turning up."
          against: "Against you was {{ card.nom }}, the interview feeling that comes after so many beginnings. You tell the same stories and watch for the result. But it {{ deed }}, so you may soon relax again."
          close: "Most early dates lead nowhere for everybody, and you need only one exception. Make the next something you would enjoy anyway, and spend it finding out whether you like them."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          almost: "You should get beyond the first few dates, though there may be more false starts on the way."
          not-yet: "It may take a while longer to find someone you keep seeing, through no fault of yours."
          "no": "The cards see no quick change in your dating luck, and no flaw in you either."
          lead: "These dates most likely fizzle out because two strangers seldom fit, which is nobody's mistake."
          for: "{{ card.nom }}, which {{ deed }}, is your resilience. It takes heart to get dressed up and be interested in yet another person's job."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for endings that come with no real reason. “No spark” explains nothing, so you join a string of unrelated people into a pattern and put yourself in the middle."
          close: "A run of short stories does not mean that you are bad at dating. Count how many of those people you truly wanted to see again, and take a few weeks off if it has stopped being fun."
  fizzle:
    signs:
      - "fizzl*, talking stage~, month mark, week three|two, past ... months, all|always leave, months and then they leave, men|they|guys|women run, ghost*, never last~|work~, sticks"
      - "never last~, nothing lasts, peter~ out, die~ out, burn~ out fast|quickly, end after ... months|weeks, never get past, short lived"
    open:
      any:
        out: "Things have ended where the fit ran out, and a better fit looks to be coming."
        failed: "Many romances end just when the novelty does, and that is seldom one person's fault."
    note: "Most early romances fade, so a few in a row can look like a pattern when they are only bad luck."
    counsel: "Next time things reach the point where they usually fade, ask the other person where they would like them to go."
    avoid: [failed.means, failed.silence, failed.strain]
    failed:
      others:
        with: support
        why: "There is a stage at which people find out whether they are ready, and many are not."
        for: "You have friendships that got past the exciting part and lasted, so you can plainly be known and kept."
        against: "Other people's reasons for drifting off are mostly their own, and seldom given. You are the only one in every story, so you get the blame."
        close: "So ask someone who has lasted to help you be fair. Go through the last three endings together, and see how different they really were."
      silence:
        with: openness
        why: "Things often fade at the point where somebody needed to say what they wanted."
        for: "You can ask an honest question lightly, and be interested in the answer."
        against: "Silence feels safer when you do not want to spoil a good start. But it lets someone who is only passing through take months to mention it."
        close: "So open the subject sooner next time. Say that you are looking for something lasting, and ask what they have in mind."
      past:
        with: steadiness
        why: "After a few endings, it is hard not to start watching for the next."
        for: "You have come through each one and been willing to try again, which takes some staying power."
        against: "Past disappointments put a date in your head. As it nears, every quiet day looks like the start of the end, and the fun goes out of it."
        close: "So take the next person a week at a time. Leave the months uncounted, and ask yourself only whether you are being treated well."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "It will not always fizzle out, and the cards see a relationship ahead that lasts."
          lead: "Things tend to fizzle out just when someone has to get serious, and you have not yet met the person who will."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want more than a beginning. That sees off people who only came for the fun part, and it is exactly what will keep somebody serious."
          against: "Against you was {{ card.nom }}, the dread of another fade-out, which has you counting the weeks. But it {{ deed }}, so you may be able to enjoy the next one."
          close: "You are right to want something that lasts, even if a few people have not been up to it. Next time, say early and lightly that you are looking for a relationship. Save your hopes for the person who seems pleased to hear it."
      failed:
        - helps: [warmth]
          hinders: [silence, past]
          almost: "You should find a relationship that lasts, though there may be another false start first."
          not-yet: "You have not yet met the person who stays, and that does not mean you drive people off."
          "no": "The next romance may be a short one too, but that would not mean there is anything wrong with you."
          lead: "Most romances fizzle out when the novelty goes, and it is seldom because of anything you did."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been willing to care each time, and nothing lasting can start without that."
          against: "What hurts is {{ card.nom }}, which {{ deed }}. It stands for the explanations you never got. Different people go for different reasons, but when nobody says why, it is natural to blame yourself for the lot."
          close: "Caring was never the mistake, and you need not take the blame for every ending. With the next person, notice whether they make plans as often as you do. That is the best early sign of somebody who will stay."
  same-type:
    signs:
      - "same man|guy|woman|type|error|mistake, picker, pattern, wrong men|women|people|guys|ones, always pick|choose|attract, only attract"
      - "my type the problem, keep falling for, keep dating, keep attracting, always attract, only attract, always fall for, always go for, same kind|sort of, bad boys, red flags, bad taste in men|women"
    open:
      any:
        out: "What is familiar can feel like chemistry, and you are starting to tell them apart."
        failed: "What is familiar can feel like chemistry, which is how the same story comes round again."
    note: "Noticing a pattern is the hard part, and the first fortnight with someone is usually where it shows."
    counsel: "List what your last three had in common at the very start, and go slowly when you next meet it."
    avoid: [failed.silence, failed.strain, failed.ideal, out.steadiness]
    failed:
      past:
        with: clarity
        why: "What is familiar is easily mistaken for what is right."
        for: "You have enough to compare by now, and are honest enough to do it."
        against: "Old habits pick for you before you have had time to think. The instant feeling of knowing someone may only mean that you have met their like before."
        close: "So set the cases side by side. Write down what first drew you to each and what finally hurt, and see whether they were the same quality."
      haste:
        with: steadiness
        why: "The likeness tends to show only after your heart is already in it."
        for: "You can take your time, and someone who suits you will not mind."
        against: "Haste lets a strong beginning settle the matter. By the time the usual trouble appears, you have a good many reasons to overlook it."
        close: "So keep the first month slow. Hold on to your own plans, and notice how the next person behaves when you are not free."
      ideal:
        with: support
        why: "It is easy to fall for what a person might become."
        for: "You probably have a friend who sees it coming each time, and who is on your side."
        against: "Hope insists that this one is different, and points to everything but the part that matters. That is generous of you, and it has cost you."
        close: "So let that friend meet the next one early. Ask what looks familiar, and hear the whole answer before you reply."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, haste]
          "yes": "There may be a pattern in who you date, and you look ready to break it."
          lead: "The pattern may be that familiar feels like chemistry, and you break it by giving a different sort a chance."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have started to see what they all had in common. Once you know the type, it is much harder for it to surprise you."
          against: "Against you was {{ card.nom }}, the pull of someone who keeps you guessing. It {{ deed }}, and that pull is weakening. Suspense is easily taken for a spark, and it can make reliable people seem flat at first."
          close: "Now that you can spot the wrong sort, you can do it in three dates instead of a year. Write down the earliest sign they shared, and give a second coffee to somebody who merely makes you feel at ease."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "You can break the pattern in who you date, though the old type may tempt you once more."
          not-yet: "The pattern in who you date may take a little longer to see clearly."
          "no": "The pattern is unlikely to change by luck alone, but nothing is wrong with you."
          lead: "The wrong ones seldom look wrong at the start, and there is no fault in having hoped for the best."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your readiness to think well of people. How they have repaid that is their doing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: potential. Everybody meets the wrong sort, but a hopeful person can hear “I'm not really ready” and attend mostly to the “really”."
          close: "Keep your generous heart, and save it for people who are good to you already. Ask a friend who has met your exes what showed in the first month, and keep the answer by you for next time."
  cursed:
    signs: ["curse~, hex*, jinx*, evil eye, karma, punish*"]
    "yes": "There is no curse on you, and your luck in love looks set to turn."
    almost: "There is no curse on you, and the bad run looks close to its end."
    not-yet: "There is no curse on you, though love may stay quiet a while longer."
    "no": "The cards see no quick change in love, but no curse either."
    note: "Bad luck really does come in runs, and anyone who offers to lift it for a fee is best avoided."
    counsel: "Spend nothing on lifting curses, and put the money towards an evening out somewhere that you have never been."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "There is no curse on your love life, and your luck looks ready to turn."
          lead: "You are not cursed in love. You have had a run of bad luck, and runs come to an end."
          for: "For you is {{ card.nom }}, which {{ deed }}: every meeting starts from scratch. The next person has not heard about the others, and is under no obligation to continue the series."
          against: "Against you was {{ card.nom }}, a string of disappointments that began to look like a plan. But it {{ deed }}, and the streak is breaking. Everyone's record in love is entirely made up of things that did not work out, until the one that does."
          close: "There is nothing to lift, so never pay anyone who offers to. If you would like to mark the end of the bad luck, delete one old conversation and say yes to something new."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          almost: "Your luck in love should turn, though not overnight, and there is no curse holding it up."
          not-yet: "The unlucky spell in love may last a little longer, but it is only luck and no curse."
          "no": "No quick change shows in your love life, but no curse or punishment shows either."
          lead: "Nothing has been put on you in love. Bad luck comes in runs, and a long one feels personal."
          for: "On your side is {{ card.nom }}, which {{ deed }}. After all that, you still want love, and you have learnt to spot certain kinds of trouble a long way off."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: disappointments add up. A curse would at least be an explanation, and that can feel easier than chance. But once you believe in it, every slow reply looks like the start of the usual ending."
          close: "Take your disappointments one at a time, and they stop looking like fate. Go through the last few with a friend and give each its ordinary reason. Keep your money from anyone who offers to cleanse you."
  apps:
    signs:
      - "swipe~, apps, matches, tinder, hinge, bumble, my profile"
      - "a match in, no likes, dating profile, my photos|pics|bio, online dating, swiping, dating app|site~"
    note: "An app shows a few photographs for a second or two, and leaves out nearly everything that people fall in love with."
    counsel: "Let a friend choose your profile pictures, and give one evening of swiping to somewhere that people can hear you talk."
    avoid: [failed.past, failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "There is nothing wrong with you, and the cards see your luck on the apps picking up."
          lead: "The lack of matches is most likely down to a photo or two and the way the app works."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that a profile leaves out, such as your voice and your timing. Those are what people actually fall for."
          against: "Against you was {{ card.nom }}, the empty screen, which feels like being turned down by a whole town. But it {{ deed }}. Most of them were never shown you, and the rest were half watching television."
          close: "Your profile may need a change, but you do not. Let a friend choose your first photo, one where you are laughing in daylight, and add a line that is easy to reply to."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "You should get some matches, though probably a trickle more than a flood."
          not-yet: "The apps may stay quiet for you a while longer, and that is no verdict on you."
          "no": "The cards see no quick change on the apps, and no flaw in you either."
          lead: "You are probably getting few likes because apps reward being photogenic in one second, which is a narrow talent."
          for: "{{ card.nom }}, which {{ deed }}, stands for how you come across in person. People who know you would be baffled that you are asking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a business that does well out of your feeling overlooked, and will shortly offer to sell you a cure."
          close: "Do not let a swiping app tell you what you are worth. Take a fortnight off it, and spend the time somewhere that people get longer than a second to meet you."
  invisible:
    signs:
      - "invisible, approached, approach~ me, notice~ me, look~ at me, asked me? out, overlooked"
      - "nobody|noone asks|fancies|notices|flirts, no one asks|fancies|notices|flirts, never get asked, never get hit on, never get noticed, always the friend, wallflower, go for my friend~, passed over"
    note: "Who gets approached depends mostly on the nerve of strangers, and says very little about who would be loved."
    counsel: "Go somewhere that the same people meet each week, where being noticed does not depend on a first glance."
    avoid: [failed.past, failed.strain, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You are not invisible, and somebody looks likely to pluck up the courage."
          lead: "People probably do notice you, and hold back because they cannot tell whether they would be welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what comes across once you are talking. Some people are striking across a room, and others become so in about five minutes."
          against: "Against you was {{ card.nom }}, the shyness of strangers. But it {{ deed }}, so expect a little more boldness. You only ever count the ones who come over, and never those who nearly did."
          close: "You are doing nothing wrong, and a small signal is all that most people need. Next time you like the look of someone, smile, and make one remark about whatever is in front of you both."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "You will be noticed, though more likely by someone who gets to know you than by a stranger."
          not-yet: "It may be a while before anyone approaches you, and that says little about you."
          "no": "Waiting to be approached may not work, but nothing is wrong with you."
          lead: "You may go unapproached simply because few people approach anybody, and those few go by a glance."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have plenty that a person could love, and most of it takes longer than a glance to see."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way strangers choose. They go for whoever looks least likely to say no, and it hurts to be passed over even by people you would not have wanted."
          close: "You will do better where people have time to notice you properly. Choose something that meets every week and involves talking, and be the one who says hello first."
  looks:
    signs: ["ugly, fat, my looks|weight|height|face, too short|tall|old, unattractive, not pretty"]
    note: "Look at the couples in any street, and you will see that love is not handed out by appearance."
    counsel: "Wear something that you feel good in, and go where people get to know you by talking."
  friends:
    signs: ["all my friends|mates, everyone else, paired|coupled up, only single"]
    note: "Your friends met someone sooner, which is a matter of luck and does not mean that they passed a test."
    counsel: "Tell your paired-off friends that you would welcome an introduction, since each of them now knows twice as many people."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, doubt]
          "yes": "Your turn should come, and being the single one among them is down to timing."
          lead: "The others are paired up and you are not because they happened to meet someone sooner. It is mostly luck."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have everything that they had. You know these people well enough to be sure that they were not chosen for being perfect."
          against: "Against you was {{ card.nom }}, the comparison that comes with every table laid for an odd number. But it {{ deed }}, and it should sting less. Ask any of those couples how they met, and hear how nearly one of them stayed at home that night."
          close: "You need the same bit of luck that they had, and they are well placed to supply it. Every couple knows a whole second set of people, so ask one to invite somebody new next time."
      failed:
        - helps: [warmth, openness]
          hinders: [others, delay]
          almost: "You should find someone too, though you may be the single one for a little longer."
          not-yet: "Your turn has not come yet, and the others getting there first does not make you late."
          "no": "Comparing yourself with the couples around you will not explain why you are single, because they passed no test."
          lead: "You are the single one mostly by chance, and a circle full of couples brings fewer new people your way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can keep people close and be glad for them even when it hurts, which is a fair description of a good partner."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: as the others pair off, your own chances thin. Nights out turn into dinners at home with the same six people, and then they ask, kindly, whether you have met anyone."
          close: "Keep the couples, and add some company that is at your stage of life. Find one regular thing to go to where people arrive on their own."
  good-ones:
    signs: ["good ones, decent men|women|guys, small town, no one around"]
    note: "The field can be thin, but people come back into it all the time, and you need only one."
    counsel: "Widen the search by one thing, whether distance, age or type, and keep your standards on kindness where they are."
    avoid: [failed.silence, failed.strain]
  good-life:
    signs: ["good job, successful, independent, intimidat*, on paper"]
    note: "Love is not awarded for having the rest of life in order, which is unfair but also means that you have failed at nothing."
    counsel: "Keep the life that you have built on full display, and invite someone you like into one small part of it."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "With so much going for you, being single looks like a matter of timing, and likely to change."
          lead: "You seem to be single through plain chance, with no hidden flaw behind your good life."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have built a life that someone would be glad to join, and you can afford to wait for a person who improves it."
          against: "{{ card.nom }} is the feeling that you have done everything right and the prize is missing. Love is not handed out on merit, as a glance at some couples will confirm. It {{ deed }}, so your luck looks due to turn."
          close: "There is nothing more that you need to achieve first. Next time a friend calls you a catch, thank them and ask who they are going to introduce you to."
      failed:
        - helps: [steadiness, warmth]
          hinders: [means, ideal]
          almost: "You are every bit the catch that you seem, but your life may need more chance meetings in it."
          not-yet: "You may be single a while longer, for all you have going for you, and it is no failing."
          "no": "A good life will not produce a partner by itself, which is unfair but not your fault."
          lead: "You may be single because your life runs so well that it seldom throws you together with anyone new."
          for: "On your side is {{ card.nom }}, which {{ deed }}. All that you have going for you is real, and it is fine to have it and still want someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a full, well-run week. The other good things came by effort, so it is baffling when this one does not. But love mostly starts in spare time, among half-strangers, and capable people have little of either."
          close: "You need more happy accidents, and no more self-improvement. Join something that you will be bad at, where the same people meet each week, and let one of them help you."
  whats-wrong:
    signs: ["wrong with me, is it me, about me, doing wrong, not enough, unlovable, choose~ me, need to change"]
    note: "After enough disappointments anyone starts looking for a fault in themselves, but plenty of very lovable people are single."
    counsel: "When you next catch yourself asking what is wrong with you, ask instead what was missing for you in the people you met."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "There is nothing wrong with you that would keep you single, and your luck in dating looks ready to turn."
          lead: "You are probably not doing anything wrong in love. You have not yet met the right match at the right moment."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to look at yourself and you want to be good to someone, and people who really are the problem seldom ask."
          against: "Against you was {{ card.nom }}, the habit of taking every disappointment as a review. It {{ deed }}, and that habit is loosening. Look round any supermarket at the couples, and you will see that nobody had to be faultless first."
          close: "You can stop hunting for the flaw and spend that attention on who would suit you. Ask a good friend what they would say if they were introducing you, and listen without arguing."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "There is nothing wrong with you, though believing that there is may be making dating harder."
          not-yet: "Your luck in love may take a while to turn, and that does not mean anything is wrong with you."
          "no": "Hunting for what is wrong with you will not explain why you are single, because so much of it is chance."
          lead: "Being single is no proof that you are doing something wrong, though disappointment can make it feel that way."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the people who already like you. They have seen you tired and in the wrong, and they keep turning up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. When romance does not happen, you rarely get told why, so you fill in the blank with whatever you like least about yourself. The real reason may be as dull as timing."
          close: "Your friends are better judges of you than anyone who passed you by. Ask one of them what sort of person would be lucky to have you, and where that sort is to be found."
  far-away:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          "yes": "You can find the same spark with somebody who lives within reach."
          lead: "You may fall for faraway people because distance makes it easy to talk deeply and safe to feel a lot."
          for: "For you is {{ card.nom }}, which {{ deed }}. You fall for who a person is, with no regard for convenience, and you are good at the kind of talk that brings people close."
          against: "Against you was {{ card.nom }}, the glow that distance gives. Every meeting is an occasion and nobody sees the other one buying bin bags, so local people seem flat by comparison. But it {{ deed }}, and you are seeing through the trick."
          close: "What you love about those romances may be something that you bring to them. Give somebody nearby the long, curious conversation that you would give a person abroad, and allow it three meetings."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, means]
          almost: "Love closer to home is likely for you, though it may start more quietly than the faraway kind."
          not-yet: "Faraway people may go on catching your heart until you meet more near ones."
          "no": "The long-distance pattern is unlikely to change while the places you meet people stay the same."
          lead: "Your loves may be far away partly from where you meet people, and partly because longing is so vivid."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can keep a feeling alive across any number of miles, and that is not the mark of somebody who avoids love."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the gaps that imagination fills. You are probably at your most open when travelling or writing, and at home you are just getting through the week like everybody else."
          close: "You have plenty of heart, and your own town seldom gets to see it. Spend one evening there as you would in a strange city, going somewhere new and talking to whoever is next to you."
  blocked:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Nothing deep is blocking love for you, and the way looks to be clearing."
          lead: "What stands between you and love looks like too few chances, and no flaw that needs clearing."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want love and are willing to look at yourself honestly, which is more preparation than most happy couples ever did."
          against: "Against you was {{ card.nom }}, the very idea of a block. It keeps you at home working on yourself, as though there were an exam to pass first, when people fall in love every day quite unrepaired. But it {{ deed }}, and you can give up the search."
          close: "You are fit to be loved as you are, and mainly need to be met. Count the new people you really talked to last month, and arrange for next month's number to be higher."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          almost: "The block on your love life looks shiftable, though it will take some new habits."
          not-yet: "Love may stay slow a while longer, through lack of openings more than anything in you."
          "no": "Your love life is unlikely to unblock itself while your interest stays so well hidden."
          lead: "What is blocking love may simply be that the people you like seldom find out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have plenty of feeling to offer, and the cards find nothing wrong with it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the nearly-saids. Two pleasant people have a pleasant talk, each waits for a sign, and both go home thinking that nothing ever happens to them."
          close: "The warmth is there, and it needs to show a little sooner. The next time that you enjoy somebody's company, tell them so before you part, and see what happens."
  never-had:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "Nothing is wrong with you, and never having had a relationship does not mean that you never will."
          lead: "You have most likely stayed single through chance and too few openings, rather than any flaw."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know how to care about people, and that is most of the job. The rest has to be learnt afresh with each person anyway."
          against: "Against you was {{ card.nom }}, the feeling that everybody else had a lesson that you missed. Far more people are in your position than ever say so. It {{ deed }}, so the embarrassment should loosen its hold."
          close: "It takes only one meeting to end a lifetime's run, and you need no experience for that. Tell a friend that you would like to meet somebody, and accept a coffee as simply an hour's conversation."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          almost: "There is nothing wrong with you, though a first relationship may take some deliberate looking."
          not-yet: "Your first relationship may be a while yet, and that is no sign of anything wrong with you."
          "no": "A first relationship is unlikely to arrive by chance alone, but you are not the problem."
          lead: "You may never have had a relationship because your life has put few available people in your way."
          for: "{{ card.nom }}, which {{ deed }}, is the person you have become meanwhile. You have tastes, loyalties and a life that you run yourself, all of which somebody could be glad of."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way the years start to feel like evidence. It becomes safer to show no interest, and people who might have liked you assume that you are content."
          close: "Give yourself more chances before you draw any conclusions. Choose one setting where people are openly hoping to meet someone, and go with the modest aim of a pleasant talk. Nobody there needs your history on the first evening."
out:
  clarity:
    with: past
    why: "It has taken time to learn who suits you, and now you nearly know."
    for: "You see more clearly than you did which kind of attention does you good, and which only keeps you guessing."
    against: "Any old pull towards people who were wrong for you is fading, and uncertainty is losing its charm."
    close: "So trust your judgement, even if the person you like is not your usual type. After you next meet someone promising, ask yourself whether you feel calmer or more anxious."
  steadiness:
    with: delay
    why: "Love has taken its time chiefly because you have not settled for the wrong person."
    for: "You have had the patience to hold out for something real, and have made a life of your own meanwhile."
    against: "The long run of poor timing is coming to an end. It was never a judgement on you, however much it felt like one."
    close: "Because you have been patient, you are free for the right person when the timing improves. Keep one evening unplanned this week, in case something pleasant comes up."
  warmth:
    with: doubt
    why: "You may have more going for you in love than you give yourself credit for."
    for: "You are warm and good to be with, and people have been noticing it more often than you think."
    against: "Any nagging doubt that something is wrong with you is fading, and there never was anything to find."
    close: "So stop looking for faults, and notice how people respond to your warmth. For one week, keep a private count of those who seem pleased to see you."
failed:
  means:
    with: openness
    why: "What your love life lacks may simply be chances to meet the right people."
    for: "You are open to people, and get on with most of those whom life puts in front of you."
    against: "The trouble is practical: daily life brings very few people who are both free and suitable. With so few chances, a long gap is normal, though it feels personal."
    close: "You get on with people, so try to meet more of them. Count the new people you spoke to last month, and find one way to add two."
  past:
    with: clarity
    why: "Disappointment may have made you cautious, and that makes it harder for love to start."
    for: "You understand yourself well, and can tell a real warning from an old fear."
    against: "Any past disappointment is a good reason to be careful. But caution can hide your interest, even from people who would welcome it."
    close: "So stay careful, but let your interest show a little. Write down two or three things that really should rule someone out, and go easier on the rest."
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
    why: "A full life can leave too little time and energy for love."
    for: "You are dependable and you keep things going, which is just what a lasting relationship is made of."
    against: "Keeping everything going is tiring. By the time you are free you may only want to rest, and getting to know someone new sounds like work."
    close: "So look after yourself as reliably as you look after everything else. Keep one evening a week free, rest at first, and use it for company when you feel like it."
  ideal:
    with: clarity
    why: "Love is taking longer than the stories say it should, as it does for many people."
    for: "You are clear-sighted, and you know that most couples met by luck, after a few false starts."
    against: "It is easy to feel that it should have happened by now. Then every quiet month looks like a fault in you, when it is only chance."
    close: "So go easier on yourself, and give luck more chances. Ask a couple you like how many wrong turns came before they met."
