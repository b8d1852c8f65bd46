# What the asker really feels: whether it is love, or still is. It may concern a crush, a partner or an ex. No reading says that they do not love, or that they should stay or leave.
"yes": "The cards see real feeling here, and think that you can trust it."
almost: "There does seem to be real feeling here, though you may not be ready to name it."
not-yet: "Your feelings have not settled enough to be named yet."
"no": "As things stand, the cards cannot say that your heart is in this."
dated: "You may know your own heart much better {{ time }}."
undated: "No date shows for being sure, and you do not owe anyone one."
open:
  why:
    out: "Feelings seldom arrive to order, but yours are getting easier to understand."
    failed: "Feelings do not always follow good reasons, and that is no fault in you."
  any:
    out: "You are closer to knowing your own heart than you think."
    failed: "Your feelings look mixed for now, and mixed is an honest thing to be."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt, ideal]
      "yes": "What you feel{% if known %} for {{ person.obj }}{% endif %} is real, and you can trust it even on the unsure days."
      lead: "Your feelings{% if known %} for {{ person.obj }}{% endif %} will show in what you do, well before you can put them into words."
      dated: "You should know how you feel{% if known %} about {{ person.obj }}{% endif %} {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honest feeling, the kind that shows when you are not examining it. You can see it in what you look forward to, and whose name catches your ear."
      against: "What confused you was {{ card.nom }}, the notion that anyone who really felt something would be sure all the time. It {{ deed }}, so you can stop setting yourself that test."
      close: "You can have doubts and still mean what you feel. For a week, drop the question and just notice when you are happy without trying, and who is there. Nothing has to be declared or decided yet."
  failed:
    - helps: [clarity]
      hinders: [doubt]
      almost: "Your feelings{% if known %} for {{ person.obj }}{% endif %} are probably real, though you may not have found the right name for them."
      not-yet: "It is too soon to be sure how you feel{% if known %} about {{ person.obj }}{% endif %}, and you are allowed to take longer."
      "no": "You are unlikely to find out how you feel{% if known %} about {{ person.obj }}{% endif %} by forcing an answer now."
      lead: "You may be feeling two things at once{% if known %} about {{ person.obj }}{% endif %}, so give yourself time before you act on either."
      dated: "You should know how you feel{% if known %} about {{ person.obj }}{% endif %} {{ time }}, if you do not hurry yourself."
      undated: "There is no date for knowing how you feel{% if known %} about {{ person.obj }}{% endif %}, but it helps to stop checking."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your honesty. You would rather admit to not knowing than claim a feeling because it would be convenient."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It is the habit of taking your heart's temperature. Ask yourself “is this love?” often enough and all you can feel is the asking."
      close: "You are honest enough to know your feelings when they show, so you can stop checking on them. For the next few evenings, write a line on when you felt most like yourself and who, if anyone, was there. Read it all back in a week."
    - helps: [openness]
      hinders: [others, ideal]
      almost: "Your feelings{% if known %} for {{ person.obj }}{% endif %} look real, but they are tangled up with what you think you should feel."
      not-yet: "You may not know how you feel{% if known %} about {{ person.obj }}{% endif %} until you stop looking for the right answer."
      "no": "You cannot be sure how you feel{% if known %} about {{ person.obj }}{% endif %} while so much seems to depend on it."
      lead: "Start by separating what you feel{% if known %} about {{ person.obj }}{% endif %} from what you think you ought to feel."
      dated: "With the pressure off, you could know how you feel{% if known %} about {{ person.obj }}{% endif %} {{ time }}."
      undated: "You will not be sure how you feel{% if known %} about {{ person.obj }}{% endif %} until you can allow yourself either answer."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you want the truth about your feelings, even if it turns out to be inconvenient."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything that seems to hang on the answer: who would be pleased, who hurt, what would have to change. It is hard to hear yourself think in front of such an audience."
      close: "You will find out what you feel sooner if you leave everyone else out of it for ten minutes. Finish the sentence “If nobody would mind, I would admit that…” on a page you can tear up. Knowing does not commit you to anything."
details:
  afraid:
    signs: ["scared|afraid|frightened of him|her, scares me, hurts me, treats me badly, trauma bond*, eggshells"]
    warning: "The cards will not weigh love against being hurt or afraid."
    note: "You can have strong feelings for someone and still need to be safe, so please talk it over with a person you trust."
  outgrown:
    signs: ["have i outgrown, i have outgrown, am i outgrowing"]
    "yes": "You have changed, but the cards still see real feeling here."
    almost: "You still seem to care, though you may need different things now."
    not-yet: "It is too soon to tell whether you have grown apart or are just out of step."
    "no": "The cards cannot say that this still fits the person you have become."
    note: "People seldom change at the same speed, and you need not feel guilty for having moved forward."
    counsel: "Ask yourself whether you would choose {{ person.obj }} if you met today, and notice your first answer."
    avoid: [out.openness, failed.haste, failed.ideal]
  wear-off:
    signs: ["crush|feeling~ ... wear off|fade|pass, crush|feeling~ ... go away"]
    "yes": "This feeling should settle in time, and be much easier to live with."
    almost: "This feeling should fade, though more slowly than you might like."
    not-yet: "This feeling does not look ready to wear off just yet."
    "no": "The cards do not see this feeling fading in a hurry."
    note: "A crush lives on attention, and fighting it is one way of giving it some."
    counsel: "Let the feeling come and go for a month without feeding it, and then see how much is left."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, doubt]
          "yes": "This crush should wear off, and leave you able to be in the same room quite comfortably."
          lead: "The crush is likely to fade unevenly, until one day you notice that you forgot to think about it."
          dated: "The crush should have lost most of its heat {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ordinary life, which is very bad for crushes. Sooner or later the person tells the same story twice, or you get busy, and the spell slips."
          against: "Against you was {{ card.nom }}, the daydream, in which they always say just the right thing because you are writing it. But the card {{ deed }}, and the repeats should begin to bore you."
          close: "A crush runs down by itself if you neither feed it nor fight it. When the thought comes, say “oh, it's you again” and carry on with what you were doing. A feeling obliges you to nothing."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, strain]
          almost: "The crush should fade, though it may flare up once or twice on the way out."
          not-yet: "This crush has a while to run yet, and that is nothing to be ashamed of."
          "no": "This crush is unlikely to fade while it is getting so much of your attention."
          lead: "The crush will last about as long as you keep checking on it."
          dated: "It will not go overnight, but the crush should be much quieter {{ time }}."
          undated: "There is no date for the crush to fade until it has less to live on."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see the feeling for what it is, and you know that having it and acting on it are separate things."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that ordering yourself not to think about someone is a way of thinking about them. Add a look at their photographs to see whether you are cured, and it is very well fed."
          close: "You cannot switch a crush off, but you can cut its rations. Skip the looking and the replaying for a fortnight, and take up something that gives you another thing to look forward to."
  calm:
    signs: ["is calm love, it is calm, no butterflies, no fireworks"]
    "yes": "Calm can certainly be love, and the cards see real feeling here."
    almost: "This calm may well be love, though you may not be ready to name it."
    not-yet: "It is too soon to tell whether this calm will grow into love."
    "no": "Calm can be love, but the cards cannot yet say that this is."
    note: "Feeling at ease with someone is easy to undervalue, because it makes so little noise."
    counsel: "Notice whether you look forward to seeing {{ person.obj }}, which tells you more than butterflies would."
  not-ready:
    signs:
      - "afraid|scared of commitment, not there yet, why am i hesitating, ready for smth|something serious, a wobble"
      - "ready to settle down, ready to commit, ready for commitment|marriage, fear of commitment, commitment issues, commitmentphob*, ready for the next step, ready to get serious, ready to move in, ready for a relationship"
    "yes": "The cards see real feeling in you, and room for a bigger step."
    almost: "Your feeling looks real, though it is a little behind the step in front of you."
    not-yet: "You do not seem ready yet, and that is allowed."
    "no": "The cards would not talk you into more than you feel."
    note: "Hesitating can be about the person, the pace or the size of the promise, and each needs a different answer."
    counsel: "Imagine the same step put off for a year, and notice whether you feel relieved, sorry or just the same."
    avoid: [out.warmth, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "The cards see real feeling in you, and think that you may well be ready for commitment in your own time."
          lead: "Your hesitation need not mean a lack of feeling, and a step this big deserves the thought you are giving it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking promises seriously. People who do not mean to keep them seldom lose sleep beforehand."
          against: "Against you was {{ card.nom }}, the expectation that you should feel completely certain. Any real choice closes some doors, and it is natural to hear them shut. But it {{ deed }}, so the wobble may pass."
          close: "You can be nervous of commitment and still want it. Picture an ordinary evening a year after taking the step, and notice whether your shoulders go up or down."
      failed:
        - helps: [clarity, openness]
          hinders: [haste, doubt]
          almost: "You may well be ready for something serious, though at a slower pace than this."
          not-yet: "You do not seem ready for the next step yet, and that is allowed."
          "no": "The cards would not talk you into more commitment than you feel."
          lead: "Your hesitation may be about the person, the pace or the promise, and it is worth finding out which."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. You have not said a big yes just to make the question go away."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the feeling that you ought to be there by now. A list of good reasons cannot make you ready, and arguing with a doubt only makes it mumble."
          close: "Listen to your hesitation before you try to overrule it. Imagine that nothing had to be decided for a year, and see whether it disappears. If it does, ask for more time."
  guilt-or-fear:
    signs: ["guilt or love, love or guilt, scared|afraid of being alone, outgrown him|her"]
    note: "Love, guilt and the fear of being alone can all hold a person in place, and there is no shame in finding a mixture."
    counsel: "Imagine knowing that you would both be fine apart, and notice whether you feel relief or loss."
    avoid: [out.warmth, out.openness, failed.haste, failed.ideal]
    open:
      any:
        out: "There seems to be real love in what keeps you here."
        failed: "It may well be some of each, and that takes time to untangle."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, strain]
          "yes": "You may well feel some real love for {{ person.obj }}, but guilt and fear are no part of it."
          lead: "What you feel for {{ person.obj }} is probably a mixture, with real affection in it as well as guilt or fear."
          for: "{{ card.nom }}, which {{ deed }}, shows how much you care what happens to {{ person.obj }}. That is real, whatever name you end up giving it."
          against: "What has muddled things is {{ card.nom }}, the dread of what a parting would do to either of you. It is hard to know whether you want something while you feel you have no choice. But the card {{ deed }}, which suggests that you will soon think more freely."
          close: "Love is easier to recognise once guilt and fear are out of the question. Imagine knowing that you would both be all right, together or apart, and notice what you want then. You need not act on the answer."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, doubt]
          almost: "You may feel some love for {{ person.obj }}, but any guilt or fear is a separate thing, and worth heeding."
          not-yet: "It is too soon to say how much of your feeling for {{ person.obj }} is love, and how much guilt or fear."
          "no": "While you feel you have no choice, it will be hard to tell whether you love {{ person.obj }}."
          lead: "Love, guilt and fear may all be part of what ties you to {{ person.obj }}, which is why none feels like the answer."
          for: "For you is {{ card.nom }}, which {{ deed }}: the honesty to ask. This is an uncomfortable thing to wonder about, and wondering does not make you unkind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the weight of everything that seems to depend on your staying. Each time you ask what you want, you start thinking about who would be hurt or lonely, and never reach the answer."
          close: "You are allowed to find out what you feel without deciding anything. For a fortnight, note when you are glad to be with {{ person.obj }} and when you feel you ought to be. Then talk it over with someone you trust."
  who-i-like:
    signs: ["i might be gay|bi|bisexual|lesbian|queer|asexual, am i gay|bi|bisexual|asexual, i think i am gay|bi|bisexual|asexual"]
    "yes": "The cards think that you can trust what you are noticing in yourself."
    almost: "You seem close to understanding this part of yourself."
    not-yet: "This part of you may take longer to come clear, and there is no deadline."
    "no": "The cards cannot tell you who you are drawn to, and only you get to name it."
    note: "People work this out at every age, and wondering about it does not make your life so far a lie."
    counsel: "Before you think about labels or announcements, talk it over with one person who is sure to be kind."
    avoid: [out.warmth, failed.ideal, failed.past]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "You can trust what you are noticing about who you are drawn to, and name it in your own time."
          lead: "The thing to do with this wondering is to allow it, and see what you notice when you stop arguing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honesty with yourself. Something has caught your attention often enough to become a question, and people come to that question at every age."
          against: "Against you was {{ card.nom }}, the feeling that you need proof and the right label before you are allowed to feel anything. But it {{ deed }}. Nobody is going to check your paperwork."
          close: "An attraction can be real before you know what to call it, and it obliges you to do nothing. Notice where your daydreams go when you leave them alone. Whether to tell anyone, and when, is yours to choose."
      failed:
        - helps: [openness, support]
          hinders: [doubt, haste]
          almost: "You may be closer to knowing who you are drawn to than you feel, though no label has to fit yet."
          not-yet: "You do not have to know yet who you are attracted to, and it may take some time."
          "no": "No card can tell you who you are drawn to, because only you get to name that."
          lead: "You need do nothing about this question today except let yourself have it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have let yourself wonder, which takes some courage. Whatever the answer, it will not make your life so far a lie."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish to have it settled. You test every glance and then cross-examine the result, and no feeling behaves naturally under that much supervision."
          close: "Your curiosity will tell you more about your attractions if you take the deadline off it. Read or listen to a few people who once asked the same, and see what sounds familiar. “Not sure” is a perfectly good answer meanwhile."
  wedding:
    signs:
      - "cold feet, wedding, getting married, engaged, just nerves"
      - "pre wedding, walk down the aisle, my fiance|fiancee & doubt~|nerves|jitters|sure, i said yes & doubt~|proposal|proposed"
    "yes": "The cards see real feeling underneath the nerves."
    almost: "There seems to be real feeling here, and a worry that deserves a hearing."
    not-yet: "It is not yet clear how much of this is nerves."
    "no": "The cards would not wave this away as nerves, nor call it an answer."
    note: "Ask yourself whether it is the day or the years after it that you dread, for those are very different worries."
    unless: ["ex is engaged, ex is getting married, ex got engaged, ex is wedding"]
    counsel: "Tell one person who has no stake in the wedding exactly how you feel, and hear how it sounds aloud."
    avoid: [failed.haste, failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [strain, doubt]
          "yes": "This looks more like wedding nerves than a change of heart, though you are the one who can tell."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the feeling underneath all the arrangements. It may be hard to hear at present, over the seating plan."
          against: "Against you was {{ card.nom }}, the size of the promise. Being expected to feel radiant for months can leave a person queasy, numb or daydreaming about other lives. But it {{ deed }}, so you may soon think more clearly."
          close: "You can take the wobble seriously without treating it as a verdict. Picture an ordinary morning together five years after the wedding, with nobody watching, and tell someone you trust how that feels."
      failed:
        - helps: [clarity, support]
          hinders: [others, doubt]
          almost: "Some of this is probably wedding nerves, but there may be a real question among them."
          not-yet: "It is too soon to say whether this is cold feet or something that you need to act on."
          "no": "The cards would not wave this away as wedding nerves, nor take it as your answer."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. Asking this before a wedding is a way of taking marriage seriously, and it betrays nobody."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else's expectations. Once people are choosing outfits, it is very hard to hear what you think yourself."
          close: "Your doubt deserves an hour of attention, whatever has been planned. Ask yourself whether you would feel better with no wedding and the same partner, and talk it over with someone who is not on the guest list."
  other-crush:
    signs: ["crush & married, have a boyfriend|girlfriend|husband|wife but, crush on my boyfriend*|girlfriend*|husband*|wife*|partner*"]
    "yes": "The cards think that you can tell a passing fancy from what you really want."
    almost: "You are close to knowing how much this attraction means."
    not-yet: "It is too early to tell how much this attraction means."
    "no": "As things stand, the cards would not call this attraction love."
    note: "Being spoken for does not stop anyone noticing other people, and a feeling puts you under no obligation to act."
    counsel: "Give the attraction a month without feeding it, and ask yourself meanwhile what it offers that you have been missing."
    avoid: [out.warmth, out.openness, failed.past, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          "yes": "This crush is likely to settle down, and it need not mean that you love your partner less."
          lead: "This crush may have more to do with how it makes you feel than with who caused it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are being honest with yourself, and you know the difference between having a feeling and doing something about it."
          against: "Against you was {{ card.nom }}, the shine on someone you only see at their best. But it {{ deed }}. A crush has the unfair advantage of never having discussed the bins with you."
          close: "Look at the crush calmly and it may tell you something useful before it fades. Finish the sentence “Around that person I feel…” and ask yourself where else you could get more of that."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "This crush will probably pass, though it may be pointing at something you miss."
          not-yet: "It is too soon to know what this crush means, and you need not decide now."
          "no": "This crush may not fade on command, but it is no verdict on your relationship."
          lead: "A crush while you are with someone often shows what you miss, more than whom you want."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped to ask what this means, which shows that you take both your partner and yourself seriously."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the daydream. You are comparing a person you know thoroughly with one you have partly made up, and feeling guilty only keeps the second on your mind."
          close: "You can take the feeling seriously without acting on it or scolding yourself. Write down what you actually know about your crush, and then what you have imagined. The second list is the one that tells you what you want more of."
  ex:
    signs:
      - "my ex, want him|her back, miss him|her or"
      - "miss the toxic one, old flame, still have feelings for & ex, ex boyfriend|girlfriend|husband|wife|bf|gf, since we broke up, since the breakup"
    note: "You can miss someone, and even love them, without its following that the two of you were good together."
    counsel: "Next time your ex comes to mind, note what set it off, and whether it was the person or the life that you missed."
    avoid: [out.openness, out.warmth, failed.haste, failed.others]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You do still feel something real for {{ person.obj }}, though that need not mean wanting to go back."
          lead: "You still care about {{ person.obj }} and what you had, which can be true even if parting was right."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honest affection. Somebody who mattered that much does not become a stranger because the relationship ended."
          against: "Against you was {{ card.nom }}, the worry that any feeling must mean you made a mistake. But it {{ deed }}, and things should look simpler soon. A pang is not an instruction."
          close: "You can have feelings for {{ person.obj }} and do nothing whatever about them. Write down what you miss and what you are relieved to be without, and let both lists be true."
      failed:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          almost: "Some of what you feel is for {{ person.obj }}, and some is for the life you had then."
          not-yet: "It is too soon to tell whether you miss {{ person.obj }} or miss having someone."
          "no": "It may be the old life that tugs at you, more than {{ person.nom }} in particular."
          lead: "{{ person.nom | capital }} stirs you up because a whole part of your life is attached, and that need not be love."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are questioning the feeling before acting on it, which may spare two people some confusion."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: memory, which keeps the holidays and loses the arguments. It also ties one face to everything you liked about being in a couple."
          close: "You will understand the feeling better by noticing when it comes. For a fortnight, note each time you think of {{ person.obj }}. If it is mostly on empty evenings, try filling a few and see what is left."
  lust:
    signs:
      - "lust, physical, infatuat*, limeren*, hooking up, just a crush, obsess*"
      - "just|only attraction|chemistry|hormones|sex|horny, the sex, puppy love, honeymoon phase, love or ... crush, crush or ... love"
    note: "Attraction wants the next meeting, while love also takes an interest in how the other person's dull Tuesday went."
    counsel: "Spend an afternoon together on something quite unromantic, and notice whether you are still sorry when it ends."
    avoid: [failed.others, failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "What you feel{% if known %} for {{ person.obj }}{% endif %} looks like more than attraction, and it could well be love."
          lead: "There is plenty of attraction in what you feel{% if known %} for {{ person.obj }}{% endif %}, and something fonder is growing beside it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for tenderness, the sort that fixes on a laugh or a way of telling a story. Attraction alone rarely bothers with such details."
          against: "Against you was {{ card.nom }}, the suspicion that anything this heady must be shallow. It {{ deed }}, and your feelings should get easier to read. A great many lasting loves began with somebody unable to concentrate."
          close: "You can fancy someone and truly care for them as well. Next time you talk{% if known %} to {{ person.obj }}{% endif %}, ask about something thoroughly dull, such as how the week has gone, and notice how much you want to hear the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "What you feel{% if known %} for {{ person.obj }}{% endif %} could become love, though attraction is doing most of the work for now."
          not-yet: "It is too soon to tell whether what you feel{% if known %} for {{ person.obj }}{% endif %} is love or infatuation."
          "no": "What you feel{% if known %} for {{ person.obj }}{% endif %} looks more like strong attraction than settled love, for now."
          lead: "The attraction{% if known %} to {{ person.obj }}{% endif %} is so strong just now that you cannot see what else you feel."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are feeling something strong and are honest enough to ask what it is."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the glow around someone you want. It fills in everything you do not know about them, and always in their favour."
          close: "You do not have to name the feeling until you know the person better. Try listing three things you like about {% if known %}{{ person.obj }}{% else %}them{% endif %} that have nothing to do with looks or longing, and one that annoys you. See whether it is easier in a month."
  lonely:
    signs:
      - "lonely, the attention, the chase, idea of, only boy|girl|guy, having someone, who he|she could be, pity"
      - "his|her potential, being wanted|liked|desired, scared|afraid of being alone, loneliness, anyone else to have him|her, the validation, because he|she likes me, in love with love"
    note: "Try imagining the same attention from someone else equally nice, and see whether that would do as well."
    counsel: "After a full, happy day with other people, notice whether this is still the person you want to tell about it."
    avoid: [failed.past, failed.strain]
    failed:
      ideal:
        with: clarity
        why: "It is possible to be fond of what someone stands for before you know whether you are fond of them."
        for: "You have noticed that the person and the idea might be two different things, which most people find out much later."
        against: "The idea of having someone is very appealing, and almost anyone kind can be fitted into it. A daydream fills in whatever does not match."
        close: "So look for what could not be swapped. List five things that you like about this person, and cross out any that are really about being wanted."
      doubt:
        with: support
        why: "Wanting company and wanting this person can both be true, which makes them hard to tell apart."
        for: "There are other people who would be glad of your time, and their company can help you to answer this."
        against: "Doubt has plenty to work with when one person supplies most of the attention in your week. Relief and affection feel much alike."
        close: "So fill the week a little, and see what is left over. Make two plans with other people, and notice whether you still miss this one."
      haste:
        with: steadiness
        why: "A little time will show whether it is the person or the company that you want."
        for: "You would rather be honest than merely attached, and you can enjoy this without naming it yet."
        against: "Hurry comes easily when the alternative is an empty evening. You could promise more than you feel, simply to keep the warmth coming."
        close: "So keep your words a step behind your feelings. For a month, notice whether you are growing more curious about them or only more used to them."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "It looks as though you really do like {{ person.obj }}, and not just the idea."
          lead: "Whatever first drew you in, it now seems to be {{ person.obj }} that you care for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the details. An idea of somebody has no odd laugh or wrong opinions, and if you are fond of those, you are fond of the person."
          against: "Against you was {{ card.nom }}, the suspicion that a feeling cannot be real if loneliness or daydreams helped it along. It {{ deed }}, and you can let that go. Nearly all affection starts with a bit of both."
          close: "However the feeling began, what matters is whether you like the real person now. Name three things you like about {{ person.obj }} that have nothing to do with you, and see how readily they come."
      failed:
        - helps: [clarity]
          hinders: [ideal]
          almost: "You probably do like {{ person.obj }}, though your imagination may be adding a good deal."
          not-yet: "It is too soon to tell whether you want {{ person.obj }} or just the idea of having someone."
          "no": "It may be the idea of {{ person.obj }} that draws you most for now, and that is nothing to be ashamed of."
          lead: "What you feel for {{ person.obj }} may be part liking and part longing, and the two can be told apart."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your honesty. You have spotted that wanting someone and wanting this person may be different things, which many people never do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the part you would like somebody to play in your life. That is a natural wish, but it is easy to cast whoever happens to be nearest."
          close: "You are honest enough to compare the real person with the daydream. Next time you have actually been with {{ person.obj }}, ask yourself whether you enjoyed it as much as you enjoyed looking forward to it."
  no-spark:
    signs:
      - "on paper, feel nothing, not feel anything, no butterflies|spark, not excited, the ick, bored, perfect for me"
      - "get cuter, grow on me, attraction grow, feelings grow, not attracted, no chemistry|fireworks, not fancy him|her, lukewarm, ticks all the boxes, checks all the boxes, grow to love, learn to love"
    note: "Calm and indifference can look alike at first, and you owe nobody love merely because they deserve it."
    counsel: "Stop listing the reasons why you ought to feel more, and notice whether a cancelled meeting would bring disappointment or relief."
    avoid: [out.openness, failed.haste]
    failed:
      ideal:
        with: clarity
        why: "Someone can be everything that you thought you wanted and still leave you unsure."
        for: "You are honest enough to notice a missing feeling when it would be easier to act one."
        against: "An ideal is getting in the way, either of the person you ought to want or of how wanting ought to feel. Both drown out your real response."
        close: "So put the checklist away and ask something smaller. After your next hour together, notice whether you feel rested, restless or nothing much."
      doubt:
        with: steadiness
        why: "A spark is very hard to feel while you are watching for it."
        for: "You can give this a fair trial without pretending, and that is all that anyone could ask of you."
        against: "Doubt turns each kiss and each evening into a test. You end up attending to yourself so closely that the other person can hardly reach you."
        close: "So make it a fair trial with an end. Spend a few weeks doing things that you enjoy anyway, and only then ask what you feel."
      others:
        with: openness
        why: "Feeling that you ought to be happy makes it hard to find out whether you are."
        for: "You are open to either answer: that warmth may grow, or that a good person may not be your person."
        against: "Other people's hopes weigh on you when there is no fault to point to. Guilt can then keep you saying things that you do not feel."
        close: "So leave both answers open, and take the audience away. Ask yourself what you would want if nobody could be disappointed."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal]
          "yes": "The cards think your feelings for {{ person.obj }} could grow, though more as a slow warmth than a spark."
          lead: "You may not be excited about {{ person.obj }} because this is a slower kind of liking than you expected."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of you that is still curious. If you felt nothing at all, you would hardly be asking, and some attraction only starts once you relax."
          against: "Against you was {{ card.nom }}, the wait for butterflies. Those are partly nerves, and somebody who gives you nothing to worry about may never cause them. But the card {{ deed }}, so you may miss them less."
          close: "A spark has a better chance when you stop checking for it. If you feel like seeing {{ person.obj }}, do something that absorbs you both, and notice afterwards whether you wanted another hour. Either answer is allowed."
      failed:
        - helps: [clarity]
          hinders: [ideal, others]
          almost: "Your feelings for {{ person.obj }} may grow, but only if you stop trying to force them."
          not-yet: "The spark with {{ person.obj }} is not there just now, and it is too early to say whether it will come."
          "no": "The cards do not see a spark with {{ person.obj }} as things stand, and that is nobody's fault."
          lead: "You can think well of {{ person.obj }} without feeling attracted, and that may be all this is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest about what you do and do not feel, which is kinder to the other person than a good performance."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all the reasons why you ought to be keen. Nobody was ever argued into fancying someone, and trying turns every date into an exam."
          close: "What you feel counts for as much as how good somebody looks on paper. Leave a few days clear, and promise nothing. Then notice whether you look forward to seeing {{ person.obj }}, or hope the date gets moved."
  friend:
    signs:
      - "my best? friend, as a friend, flatmate, roommate"
      - "just friendship, platonic*, my bestie|bff|housemate, more than a? friend|friends|friendship, friendship or, childhood friend, close friend"
    note: "With a friend the fondness is a given, so the thing to notice is whether you want anything that friendship leaves out."
    counsel: "Picture your friend happily in love with someone else, and notice whether you feel mostly glad or mostly bereft."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "What you feel for {{ person.obj }} does look like more than friendship."
          lead: "Your feelings for {{ person.obj }} seem to have grown past friendship while you were not looking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fondness that has changed. You presumably have other friends, and have not had to consult a pack of cards about them."
          against: "Against you was {{ card.nom }}, the fear of what it would do to the friendship. That is a strong reason for not looking too closely. But it {{ deed }}, so you may be ready to know."
          close: "You can admit a feeling to yourself without having to announce it. Try “I have feelings for {{ person.obj }}” aloud when you are alone, and notice whether it comes as a relief."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          almost: "You may well have feelings for {{ person.obj }}, though they are still tangled up with the friendship."
          not-yet: "It is too soon to tell whether you are in love with {{ person.obj }} or just very close."
          "no": "The cards see deep fondness for {{ person.obj }}, but cannot say that it is romance."
          lead: "You clearly care about {{ person.obj }}, and have yet to find out whether you want more than friendship."
          for: "{{ card.nom }}, which {{ deed }}, stands for the part that is not in doubt. This person matters to you, whatever the word for it turns out to be."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how alike the symptoms are. Close friends also miss each other, save up news and get a bit jealous."
          close: "The real question is whether you want anything that friendship leaves out. Over the next few weeks, notice whether you find yourself wanting to kiss {{ person.obj }} without having set it as a test."
  long:
    signs:
      - "still love, out of love, habit, comfortable, years married, my husband|wife, since the baby, used to him|her, married for, this marriage"
      - "heart is still in it, been married ... years, together ... years, just used to, fallen out of, love him|her anymore"
    note: "Love gets quieter over the years, so a lack of excitement does not mean that it has gone."
    counsel: "Take a day or two to yourself if you can, and notice what you miss and what you are glad to be without."
    avoid: [out.openness, failed.haste]
    failed:
      past:
        with: clarity
        why: "When lives have grown together, love and habit are hard to pull apart."
        for: "You are willing to look at what you really feel, when it would be easier just to carry on."
        against: "The past answers for you before you can think. So much is shared and familiar that you may not have had to choose this person for a long time."
        close: "So ask the question in the present tense. If you met today, knowing all that you know, would you want a second evening?"
      strain:
        with: support
        why: "Feeling flat at home can come from the relationship or from everything around it."
        for: "There is probably someone, a friend or a counsellor, who could hear this without taking it as a decision."
        against: "Strain dulls every feeling, and the one that you live with shows it first. It matters whether only this has gone grey, or other things too."
        close: "So say it aloud to that person before you conclude anything. Tell them when you last felt really glad, and who was there."
      silence:
        with: warmth
        why: "A feeling can go quiet when too much is being kept back."
        for: "You care enough to be troubled by the question, and you would like to be fair to you both."
        against: "Silence about small disappointments builds up over the years. From inside, a stock of things unsaid can feel very like having nothing left to feel."
        close: "So be as fair to yourself as to your partner. Write down what you have stopped asking for, and see what feeling comes up with it."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          "yes": "It looks as though you do still love {{ person.obj }}, underneath all the habit."
          lead: "Your love for {{ person.obj }} may have become so familiar that you have trouble seeing it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the care hidden in your routine. Knowing how someone takes their tea is habit, but minding whether they enjoy it is something more."
          against: "Against you was {{ card.nom }}, the sameness of the days, which can dull your feeling for everything, a partner included. It {{ deed }}, so some colour may be coming back."
          close: "It may be the days that have gone stale and not the love, and a change of scene would show you. Try seeing {{ person.obj }} somewhere unfamiliar, or among other people, and notice what you feel. You owe nobody a conclusion."
      failed:
        - helps: [clarity]
          hinders: [strain, doubt]
          almost: "You may well still love {{ person.obj }}, and be too worn down to feel much of it."
          not-yet: "It is too soon to tell whether your love for {{ person.obj }} has changed or is only tired."
          "no": "Only you can say whether you still love {{ person.obj }}, and feeling flat does not settle it."
          lead: "Something has gone flat, and it may be the life you share with {{ person.obj }} more than the love."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your honesty. You will not just go through the motions, and asking this is no betrayal of anyone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for weariness. Over time a partner gets so bound up with the chores that being tired of your days and being tired of a person feel much the same."
          close: "You need a rest before you can honestly tell love from habit. Take a day for yourself, doing something you used to enjoy, and see what you miss by evening. If everything feels equally grey, that is worth telling a doctor."
  falling:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "It does sound as though you are falling in love{% if known %} with {{ person.obj }}{% endif %}, and rather enjoying it."
          lead: "You can tell you are falling{% if known %} for {{ person.obj }}{% endif %} by how much better an ordinary day has become."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the gladness that has crept up on you. Love often starts like that, with noticing that you have been saving things up to tell one particular person."
          against: "Against you was {{ card.nom }}, the feeling that you must be certain before you use so big a word. But it {{ deed }}. Hardly anyone is certain, and most only work out afterwards when it began."
          close: "You can enjoy this feeling before you have proved that it is love. Make a simple plan{% if known %} with {{ person.obj }}{% else %} together{% endif %}, and notice how you feel on the way there."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          almost: "You may well be falling in love{% if known %} with {{ person.obj }}{% endif %}, though the feeling is still taking shape."
          not-yet: "It is a little soon to call this love, but you are clearly growing fond{% if known %} of {{ person.obj }}{% endif %}."
          "no": "The cards will not name this love for you, though what you feel{% if known %} for {{ person.obj }}{% endif %} is real."
          lead: "You will know whether this is love{% if known %} for {{ person.obj }}{% endif %} by how it wears on ordinary days."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Somebody has begun to matter to you, and that is a happy thing to find out, whatever it comes to be called."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: wanting the answer now. Early love and a lovely crush feel very much alike from inside, and checking every hour will not tell them apart."
          close: "The feeling will keep while you find out whether it is love. Spend some time together{% if known %} with {{ person.obj }}{% endif %} doing something dull, like an errand, and see whether you are still sorry when it is over."
  the-ick:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          "yes": "The ick looks likely to wear off, and your liking{% if known %} for {{ person.obj }}{% endif %} may well outlast it."
          lead: "The ick is probably the jolt of finding that {% if known %}{{ person.nom }}{% else %}someone you like{% endif %} is an ordinary human being."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what drew you in the first place. You would hardly be troubled by going off someone unless part of you wanted to go on liking them."
          against: "Against you was {{ card.nom }}, the cringe that replays by itself. But it {{ deed }}. Everybody is slightly ridiculous up close, and today's horror can end up as a fond joke."
          close: "A real liking can survive an unfortunate detail, so there is no rush to decide. Do something together that you both enjoy, and notice afterwards how long you went without thinking of the ick."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, strain]
          almost: "The ick will probably fade, though not while you keep checking whether it has."
          not-yet: "It is too soon to tell whether you have gone off {% if known %}{{ person.obj }}{% else %}them{% endif %} or just had a bad moment."
          "no": "The ick may not go just because you think it should, and that is nobody's fault."
          lead: "The ick may be about the detail itself, or about a doubt that had not found words."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are honest about what you feel, and fair enough to wonder whether so little should count for so much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being on watch. Once you have cringed, you start waiting for the next time, and nobody is attractive while under inspection."
          close: "You cannot argue yourself out of the ick, but you can find out whether it is the whole story. Imagine the off-putting thing gone for good, and notice whether you would then be looking forward to seeing {% if known %}{{ person.obj }}{% else %}them{% endif %}."
  the-chase:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          "yes": "You should soon be able to tell the thrill of the chase from really liking someone."
          lead: "Someone out of reach keeps you in suspense, and suspense is very easy to mistake for love."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have spotted the pattern, which is hard to do from inside it. It is a very common one, and does not mean that you are cold."
          against: "Against you was {{ card.nom }}, the jolt of a message that might never have come. Beside that, being plainly liked feels flat, and a little exposing. But the card {{ deed }}, and calm should start to seem less like boredom."
          close: "Now that you can see the chase, you can look past it at the person. Imagine an ordinary afternoon together, with no doubt at all that you are wanted, and notice whether you would like to be there."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, haste]
          almost: "There may be real feeling under the chase, but it is hard to hear over the suspense."
          not-yet: "You may not know whether it is the person or the chase until things have been calm for a while."
          "no": "The cards cannot say whether it is only the chase, and another round of it will not tell you."
          lead: "Wanting someone distant may simply feel safer, since nothing is asked of you until they turn round."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest enough to suspect your own motives, and you do not want to mess anyone about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the seesaw. When they pull away you want to win, and when they come close it all turns real and you want air. Neither moment shows you what you think of them."
          close: "Your honesty will get further if you stop deciding at the extremes. List what you like about the person that has nothing to do with whether they like you, and see how long the list is."
  is-it-wrong:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "There is nothing wrong with having a crush on {{ person.obj }}, however awkward the choice."
          lead: "Your crush on {{ person.obj }} is an ordinary feeling that has landed somewhere inconvenient."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know the difference between feeling something and acting on it. Attraction never checks who would be suitable, and tends to settle on whoever is nearby and nice."
          against: "Against you was {{ card.nom }}, which {{ deed }}: embarrassment at what people would say. It is wearing off. A crush feels as though it is written across your forehead, when others mostly see someone saying hello."
          close: "You did not choose the crush, and you are only answerable for how you behave. Be as pleasant and ordinary as usual, and allow yourself a private smile about it on the way home."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          almost: "Liking {{ person.obj }} is not wrong, though doing anything about it would need real thought."
          not-yet: "You have done nothing wrong by liking {{ person.obj }}, but it may feel awkward for a while yet."
          "no": "A crush on {{ person.obj }} does not make you a bad person, though it may be best kept as a feeling."
          lead: "The guilt about liking {{ person.obj }} comes from the awkward connection, and the feeling itself harms nobody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have thought about who might be put in a difficult position, which is hardly the mark of an awful person."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: telling yourself off. Each time you resolve not to think about somebody, you have just thought about them. Guilt can keep a crush going long after it would have wandered off."
          close: "You can have a crush without either confessing it or punishing yourself. Decide where your line is, given how you know each other, and let the feeling come and go on the safe side of it."
  dont-miss:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          "yes": "It is all right not to miss {{ person.obj }}, and it does not make you cold or your feelings false."
          lead: "You may not be missing {{ person.obj }} simply because you needed some time to yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can be content in your own company, and you are honest about it. Even someone dear takes up attention, and it is restful to have all of yours back."
          against: "Against you was {{ card.nom }}, the idea that you ought to be pining. But it {{ deed }}. Songs have given everyone high expectations of missing people, and nobody writes one about enjoying the peace."
          close: "There is no set amount of sadness that you owe {{ person.obj }}. Let yourself feel fine, and notice what you are enjoying most, since you probably need more of it whatever happens next."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, doubt]
          almost: "Not missing {{ person.obj }} is nothing to feel guilty about, though it is worth wondering why."
          not-yet: "It is too soon to know what not missing {{ person.obj }} says about your feelings."
          "no": "Not missing {{ person.obj }} does not settle what you feel, but it may show that you were tired."
          lead: "You may not miss {{ person.obj }} because something had been tiring you, and the relief has come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what you really feel, when it would have been easier to act the expected part. Someone who did not care would not be asking."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It suggests a strain that you only noticed when it stopped, like a fridge going quiet. That can happen alongside love, and other feelings may take longer to arrive."
          close: "Be curious about the calm before you draw any conclusions from it. Finish the sentence “Without {{ person.obj }} around, I don't have to…” a few times, and see what keeps coming up."
  miss-single:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          "yes": "It is normal to miss being single, and it need not mean that you love {{ person.obj }} any less."
          lead: "You probably miss the freedom and surprise of single life, more than you want to be without {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the real affection that makes this thought so uncomfortable. You can be glad of what you chose and still look fondly at what you gave up."
          against: "Against you was {{ card.nom }}, the edited memory of being single. But it {{ deed }}. It keeps the thrilling evenings and the whole bed, and leaves out the waiting for texts and the long Sundays."
          close: "Much of what you miss can be had without being single. Work out whether it is time alone or excitement, and then book either a day to yourself or a proper date with {{ person.obj }}."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, ideal]
          almost: "Missing single life need not threaten things with {{ person.obj }}, but it does point to something you need."
          not-yet: "It is too soon to know whether missing single life is a passing mood or something more."
          "no": "Missing single life may not pass by itself, though it is no verdict on your love for {{ person.obj }}."
          lead: "Missing single life may be your way of missing a side of yourself that gets little room now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can admit to an awkward feeling while still caring about your partner, and a feeling is no betrayal."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It suggests that life has become a little too settled. When every plan begins with checking and every evening is known in advance, even a good relationship can feel snug at the shoulders."
          close: "Try giving yourself more freedom before you draw any conclusions about {{ person.obj }}. List three things you picture doing if you were single, and do whichever needs no one's heart broken."
  want-anyone:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You seem to know whether you want a relationship better than you think, and either answer is fine."
          lead: "You seem open to a relationship that adds to your life, and in no need of one for its own sake."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking what you actually want, a step that plenty of people skip on the way to the altar."
          against: "{{ card.nom }} is the general assumption that everyone is looking. After enough of being asked, it is hard to tell a wish from an obligation. It {{ deed }}, so your own voice should be getting easier to hear."
          close: "You are allowed to like being single, and to change your mind later. Imagine that nobody would ever ask about your love life again, and notice whether anything is still missing."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          almost: "Part of you may want a relationship, though not at the price of the life you have."
          not-yet: "You do not seem sure yet whether you want a relationship, and there is no deadline."
          "no": "A relationship may not be what you want just now, and nothing is wrong with you if so."
          lead: "You seem to want some parts of a relationship and not others, which is why the question will not settle."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can manage on your own, so you are free to choose."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Contentment and caution can feel alike, since both would rather stay in tonight. And “a relationship” is too vague a thing to want, being company, romance, compromise and somebody's relatives all in one parcel."
          close: "Take the question in pieces, and it gets easier. For a fortnight, note the moments when you wish that someone were there, and the ones when you are delighted that nobody is. Then read both lists."
  ex-moved-on:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, others]
          "yes": "It can hurt that {{ person.nom }} has moved on without meaning that you want {{ they.obj }} back."
          lead: "It probably stings because you were used to mattering most to {{ person.obj }}, and now there is someone else."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty with yourself. You have noticed the pang and stopped to question it. You also still know why the two of you are not together."
          against: "{{ card.nom }} is the shock of seeing your place taken. Even a door you never meant to use makes a noise when it shuts. But this card {{ deed }}, so the sting should ease as the news gets old."
          close: "You can be a bit jealous and still be fine on your own path. Think back to the week before you heard about the new partner, and ask how often you missed {{ person.obj }} then. That is the fairer measure."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, others]
          almost: "Some feeling for {{ person.obj }} is probably left, though seeing {{ they.obj }} move on makes it seem larger."
          not-yet: "It is too soon to tell love from hurt pride, so shortly after learning that {{ person.nom }} has moved on."
          "no": "The pain of seeing {{ person.obj }} with someone else cannot tell you whether this is love."
          lead: "Seeing {{ person.obj }} move on may have made the ending real, and that can hurt even if you accepted it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are willing to admit that it hurts, when the expected thing is to say how pleased you are for them both."
          against: "What clouds things is {{ card.nom }}, which {{ deed }}: the comparison. Missing a person and hating to be replaced feel much the same in the stomach. And anybody looks more appealing once somebody else has chosen them."
          close: "You will know your own mind better when the new partner is no longer news. Stay away from photographs and updates for a fortnight. Then picture an ordinary evening with {{ person.obj }}, the annoying parts included, and see whether you miss it."
  said-it-first:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          "yes": "Your feeling for {{ person.obj }} looks real, and may just be slower to reach the words “I love you”."
          lead: "You probably hesitate over “I love you” because you want to mean it when you say it to {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you care enough about {{ person.obj }} to want those words to be true. Someone indifferent would hardly still be thinking about it."
          against: "{{ card.nom }} is the feeling of being put on the spot. Whoever says it first has had weeks to rehearse, and the other gets about two seconds. But the card {{ deed }}, and as the pressure fades you should find your own feelings easier to read."
          close: "There is time for “I love you” to come of its own accord. Meanwhile, tell {{ person.obj }} something you are already sure of, such as how much you look forward to being together."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "You may well be on the way to loving {{ person.obj }}, only a few steps behind."
          not-yet: "It is too soon to know whether you love {{ person.obj }} back, and you are allowed to take longer."
          "no": "You cannot hurry yourself into being sure that you love {{ person.obj }}, however much you want to answer."
          lead: "“I love you” may have come up with {{ person.obj }} before you had time to find out what you feel."
          for: "{{ card.nom }}, which {{ deed }}, stands for your truthfulness. You take those three words seriously, and that is a kindness to {{ person.obj }}, even if it makes for an awkward moment."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sense that you owe an answer. Now you check your feelings every time you meet, and it is hard to enjoy anybody while taking your own temperature."
          close: "Two people seldom get to “I love you” on the same day, so you are not late. Tell {{ person.obj }} that you want to go at your own pace. Then give yourself a few weeks off the question, and notice when you are happiest."
out:
  clarity:
    with: doubt
    why: "You know more about your own heart than you have yet said aloud."
    for: "You are honest with yourself, and would sooner ask an awkward question than act a feeling that you do not have."
    against: "Any second-guessing is wearing off, and you should find the same answer coming back on good days and bad."
    close: "So trust the answer that keeps coming back. Finish the sentence “What I feel is…” on paper, quickly, and read it again in the morning."
  warmth:
    with: ideal
    why: "What you feel shows best in small things that you do without deciding to."
    for: "You care in practical ways. You remember what matters to a person, and mind how their day has gone."
    against: "The notion that real feeling must be overwhelming is fading, and there is room to count the quieter kind as well."
    close: "So judge by your own kindness rather than by fireworks. This week, notice who it is that you want to tell when something happens."
  openness:
    with: past
    why: "Your feelings are coming clear because you are letting yourself have them."
    for: "You are willing to be surprised by yourself, and do not insist that this should feel like anything you have known before."
    against: "Old caution is loosening its grip. What happened at other times has less say in what you allow yourself to feel now."
    close: "So stay curious, and take this feeling on its own terms. Describe it to yourself in three plain words, without using the word love."
failed:
  doubt:
    with: steadiness
    why: "A feeling is hard to find while you keep checking whether it is there."
    for: "You are steady enough to live with an open question, and to go on behaving decently while you do."
    against: "Doubt takes your pulse every hour. Under that sort of inspection any feeling goes stiff, and one flat afternoon starts to look like a verdict."
    close: "So go by the run of days rather than by any one of them. Jot down a word each evening for a fortnight, and only then read them."
  ideal:
    with: openness
    why: "You may be holding what you feel against a picture of what you ought to feel."
    for: "You have an open mind, and can accept that affection comes in more kinds than the songs mention."
    against: "The picture promises certainty at all hours. Beside that, real love can look too small, and a pleasant daydream can look like the real thing."
    close: "So put the picture down and look at what is there. Think of an ordinary hour in this person's company, and ask whether you want more of those."
  others:
    with: clarity
    why: "It can be hard to hear your own heart over what other people hope you feel."
    for: "You do know your own mind when you are left alone with it, and you are not good at fooling yourself for long."
    against: "The wish not to disappoint anyone can pass for love, and the fear of what people would say can hide it."
    close: "So ask what you would feel if nobody else had an opinion. Take a walk alone, and notice the first answer that comes."
  strain:
    with: support
    why: "A question like this is tiring to carry, and tired people find it hard to feel anything clearly."
    for: "You have someone who would let you talk in circles for an evening without pushing you towards either answer."
    against: "Tiredness dulls some feelings and magnifies others. What you conclude late at night may look quite different in the morning."
    close: "So get some rest and some company before you decide anything. Tell that person the whole muddle, and notice which part you linger over."
  haste:
    with: steadiness
    why: "It is tempting to name this feeling before it has finished taking shape."
    for: "You take such words seriously, and would rather say a small true thing than a large doubtful one."
    against: "Hurry makes any answer look better than none. You could talk yourself into love, or out of it, simply to have the matter settled."
    close: "So be as careful with yourself as you are with your words. Give the question a month, and meanwhile say only what you are sure of."
  past:
    with: warmth
    why: "What you have felt before may be getting mixed up with what you feel now."
    for: "You have a warm heart, and you notice the small things that make a person matter to you."
    against: "Memory sets its own standard. An old happiness can make the present look pale, and an old hurt can make any closeness feel like a risk."
    close: "So go by what your heart is telling you now. Think only about the past month, and which moments you would like to have again."
  delay:
    with: openness
    why: "Some feelings only become clear with time."
    for: "You are willing to hear the answer whichever way it goes, and that is the hardest part."
    against: "The answer is slow to come, and it is uncomfortable not to know. It is tempting to settle on one just to end the wait."
    close: "So keep an open mind a little longer. For a fortnight, note how you feel before and after your time together."
