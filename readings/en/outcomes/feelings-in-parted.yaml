# What an ex feels about the asker now, and whether they still love them. Usually an open question.
"yes": "{{ person.nom | capitalize }} still seems to care for you deeply."
almost: "{{ person.nom | capitalize }} still has feelings for you, mixed in with some hurt."
not-yet: "{{ person.its | capitalize }} feelings about you have not settled since the break-up."
"no": "{{ person.its | capitalize }} feelings seem to have quietened, which does not undo what you had."
dated: "{{ person.its | capitalize }} feelings may become plainer {{ time }}."
early: "You may get a first glimpse of {{ person.its }} feelings {{ time }}."
undated: "The cards cannot say when {{ person.its }} feelings will settle."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, past]
      "yes": "{{ person.nom | capital }} does still seem to have feelings for you, and more than you can see from here."
      lead: "{{ person.nom | capital }} still seems to care about you, in the quieter way that can outlast a break-up."
      who: "{{ person.nom | capital }} still seems to care most for {{ kind }}, and you may know who that is."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the love that is left. A relationship can end on a particular day, but nobody has found a way to make the fondness leave at the same time."
      against: "Against you was {{ card.nom }}, the reserve that follows a break-up, when any kind word might be misread. It {{ deed }}, so the distance should come to hurt you less."
      close: "{{ person.nom | capital }} can keep a distance and still care, though that is different from wanting to begin again. Before you do anything, ask yourself whether you hoped for a way back or just to know that you mattered."
  failed:
    - helps: [warmth]
      hinders: [past, ideal]
      almost: "{{ person.nom | capital }} probably does still care, though the feeling is mixed up with how things ended."
      not-yet: "{{ person.nom | capital }} may not know yet how much love is left, with the break-up still to make sense of."
      "no": "{{ person.nom | capital }} may not feel as strongly about you now, but what you had was real."
      lead: "{{ person.nom | capital }} seems to have mixed feelings about you, some fond and some still sore."
      who: "{{ person.nom | capital }} seems torn, but keeps a soft spot for {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the time you had together. That happened to both of you, and nothing since can cancel it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the break-up, and the muddle it leaves behind. Love, hurt and old habit all look alike from a distance, and any sign you get could be any of the three."
      close: "You know that you mattered, even if you cannot know what {{ person.nom }} feels today. When you next catch yourself decoding some little thing, tell a friend what you were hoping it meant. It helps to hear yourself say it."
    - helps: [clarity]
      hinders: [silence]
      almost: "{{ person.nom | capital }} may well still have feelings for you, but is keeping them private."
      not-yet: "It is too soon to know what {{ person.nom }} will feel for you once the dust has settled."
      "no": "There is no clear sign that {{ person.nom }} still feels the same about you."
      lead: "{{ person.nom | capital }} is keeping any feelings for you private, and the little you see could mean anything."
      who: "{{ person.nom | capital }} is giving little away, but may be thinking of {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your own memory of how things were, and you do not need anyone to confirm it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the distance between you now. You used to be able simply to ask, and losing that is one of the strangest parts of a break-up. Scraps and guesses are a poor replacement."
      close: "What you remember is worth more than anything you can guess now. Write {{ person.obj }} a letter that you will not send, and ask the question you most want answered. You may find that it is more about then than now."
details:
  misses-me:
    signs: ["said|says he|she misses|missed me"]
    open:
      any:
        out: "{{ person.nom | capitalize }} seems to miss you with real affection."
        failed: "{{ person.nom | capitalize }} does seem to miss you, but may not know in what way."
    note: "Missing someone and wanting to start again are different things, and only the first has been said."
    counsel: "If you want to know, ask {{ they.obj }} once, “Do you miss me as a friend, or as more?”"
    avoid: [failed.silence, failed.past]
  condolence:
    signs: ["came to ... funeral, thinking of you & died|death|passed, when my _ died & sent|texted|messaged|rang|called"]
    note: "Reaching out over a loss is real care, and people can offer it wholeheartedly without meaning to reopen anything."
    counsel: "Thank {{ they.obj }} simply for being kind about your loss, and leave the larger question until you are feeling stronger."
    avoid: [failed.past, failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does still care about you, and reaching out at a time of loss showed it."
          lead: "At a time of loss {{ person.nom }} thought of you, and that speaks of a tenderness that has outlasted the break-up."
          who: "What {{ person.nom }} still sees in you is {{ kind }}, though the cards cannot rank anyone's loves."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real care. Grief sweeps the awkwardness aside, and people turn towards whoever they know will understand what has been lost."
          against: "Against you was {{ card.nom }}, the question of what it meant. But it {{ deed }}. The kindness is true as it stands, whether or not anything else ever comes of it."
          close: "You can take the comfort without having to work out the future. If you would like to, tell {{ person.obj }} that it meant something to you, and leave any bigger conversation until the grief is less near."
      failed:
        - helps: [warmth, support]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} clearly still cares, though perhaps without meaning to reopen anything."
          not-yet: "It is too soon after a loss to tell whether {{ person.its }} gesture meant more than care."
          "no": "{{ person.nom | capital }} was most likely moved by the loss, and not asking to start again."
          lead: "{{ person.nom | capital }} seems to have acted out of real care, which can last long after a relationship has ended."
          who: "The cards cannot say who has {{ person.its }} heart, but the one for you to lean on is {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. When something sad happened, you still mattered to {{ person.obj }}. That says something good about what you had."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for one grief waking another. For a moment you were close in the old way, and it is hard to have that and then go back to being exes."
          close: "Keep the kindness, and do not make it carry a promise. If there is more, {{ person.nom }} can say so on an ordinary day. Meanwhile, talk about the loss with someone who can be there next week as well."
  new-comparison:
    signs: ["compare~ her|him|them to|with me, compare~ me to|with"]
    "yes": "You do seem to come into {{ person.its }} thoughts, even with someone new."
    almost: "{{ person.nom | capitalize }} probably thinks of you at times, without keeping score."
    not-yet: "{{ person.nom | capitalize }} may not yet know what to make of the old or the new."
    "no": "The cards do not see {{ person.obj }} weighing one of you against the other."
    note: "Anyone notices the differences between one partner and the next, but noticing is not ranking."
    counsel: "Stay away from the new person's pictures this week, since the comparing that hurts most is the kind you do yourself."
    avoid: [failed.strain, failed.haste, out.steadiness]
  aimed:
    signs: ["aimed at me, song~ about me, is that|it deliberate, profile pic*|photo, delete~ our pic*|photo~"]
    note: "A public hint can always be denied, so even one that is meant for you tells you less than a private word."
    counsel: "Leave the hint unanswered, and see whether {{ they.nom }} will say anything that is plainly addressed to you."
    avoid: [failed.strain, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "That may well have been meant for you, and {{ person.nom }} does seem to have you in mind."
          lead: "{{ person.nom | capital }} seems to have some feeling left, and to be showing it in a way that can be denied."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the private language that couples have. You recognised the reference at once, and your ex is the one other person who would."
          against: "Against you was {{ card.nom }}, the pride that will hint in public sooner than speak in private. But it {{ deed }}, so you may not be left decoding for ever."
          close: "You can take it that you are remembered, and still wait for actual words. Post nothing in reply, and let {{ person.obj }} write to you if there is something to say."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          almost: "{{ person.nom | capital }} may have had you in mind, but probably was not sending you a message."
          not-yet: "It is too soon to treat one hint from {{ person.obj }} as a sign of anything."
          "no": "The cards cannot say that {{ person.nom }} aimed that at you, however much it looks so."
          lead: "{{ person.nom | capital }} may be tidying up after the break-up in no logical order, with no message intended."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for something definite. You would take one plain sentence over any number of clues."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how much you shared. After a relationship, half the songs and pictures in the world have you in them, so almost anything your ex does can look addressed to you."
          close: "Even a hint that is meant for you gives you nothing to build on. Mute {{ person.obj }} for a fortnight, knowing that a real message would still reach you."
  hurting:
    signs: ["is he|she hurting|sad|upset|suffering, looked so? sad, feel~|feeling about the breakup, feel~|feeling about the break up"]
    "yes": "{{ person.nom | capitalize }} does seem to feel the loss of you."
    almost: "{{ person.nom | capitalize }} probably feels the break-up more than shows."
    not-yet: "{{ person.nom | capitalize }} may still be finding out how much the break-up hurts."
    "no": "The cards see {{ person.obj }} getting through it, which does not mean that it was easy."
    note: "A parting can hurt both people, whoever chose it, and seldom on the same days."
    counsel: "Leave {{ they.its }} sadness to {{ they.its }} own friends, and tell one of yours how you are really doing."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You are not the only one hurting, and {{ person.nom }} does seem to feel the loss of you."
          lead: "Most likely {{ person.nom }} is sad in patches, and keeps those for when nobody is looking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the hole that a person leaves. Whoever chose the ending, two people lost the one they told things to, and both still reach for the phone."
          against: "Against you was {{ card.nom }}, the loneliness of not being able to compare notes. You may look as if you are coping too, from across a street. The card {{ deed }}, and you should need the proof less."
          close: "You can believe that it mattered to {{ person.obj }} without having to see the bruise. The hurt on that side is not yours to tend now, so spend the care on yourself, beginning with a proper meal in company."
      failed:
        - helps: [warmth, support]
          hinders: [silence, others]
          almost: "It probably does hurt {{ person.obj }} too, though not in the same way or on the same days."
          not-yet: "The break-up may not have fully caught up with {{ person.obj }} yet."
          "no": "It may be that {{ person.nom }} is getting through it, which does not mean that you were easy to lose."
          lead: "What {{ person.nom }} feels about the break-up is probably a mixture, and little of it will show."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your own pain is proof enough that this was real. It does not need a matching one in order to count."
          against: "Against you is {{ card.nom }}, which {{ deed }}: you can only see the outside. Some people grieve before the end and some months after, so a cheerful face and a sad one are equally poor evidence, and either can spoil your day."
          close: "You cannot measure what {{ person.nom }} is feeling, but you can get some comfort for what you are. Ask friends not to report on how your ex seems, and tell one of them how you really are."
  hate:
    signs:
      - "hate~ me, resent~ me, despise~, angry with|at me, mad at me"
      - "is he|she still? angry|mad|furious|bitter, ex still? angry|mad|furious|bitter, hold~ a grudge, bitter about|towards me, furious with|at me, pissed at|with me, pissed off with|at me, cross with me, loathe~ me, think~ badly of me, blame~ me"
    "yes": "The cards see far more care than hatred in {{ person.obj }}."
    almost: "What {{ person.nom }} feels looks more like hurt than hatred."
    not-yet: "{{ person.its | capitalize }} feelings are still raw, but the cards would not call them hatred."
    "no": "The cards see distance in {{ person.obj }} now, rather than hatred."
    note: "Coldness after a parting is often just the way that a person keeps their balance."
    counsel: "If your paths cross, give {{ they.obj }} a friendly nod, and expect no more than that for now."
    avoid: [failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does not seem to hate you, and probably thinks of you more kindly than you imagine."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the good times you had, which are in {{ person.its }} memory as well as yours. An ending does not wipe them out."
          against: "Against you was {{ card.nom }}, the soreness of the break-up. It {{ deed }}, so that is wearing off. From outside, hurt and hatred can look alike, since both tend to avoid your eye."
          close: "You are likely to be remembered for the whole relationship, and not just the way it finished. Leave {{ person.obj }} to do that remembering, and spend an evening with somebody whose good opinion you never have to wonder about."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably does not hate you, but may still be sore about how things ended."
          not-yet: "{{ person.nom | capital }} may need more time before thinking of you without hurt."
          "no": "{{ person.nom | capital }} may not feel friendly towards you just now, but that is a long way from hatred."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still care how you are thought of by someone you have parted from, and there is decency in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hurt that has not settled. People often get through a break-up by keeping their distance and being a bit cross. It is easier than being sad all day."
          close: "You can wish {{ person.obj }} well without needing to be liked again straight away. Write down what you would want understood, keep the page to yourself, and spend an evening with somebody who is plainly glad to see you."
  legal:
    signs: ["lawyer~, solicitor~, court, custody"]
    note: "Legal business makes everyone sound colder than they are, so do not take its language for anybody's heart."
    counsel: "Keep feelings out of the legal letters, and save this question for a month when nothing is being negotiated."
    avoid: [failed.ideal]
  compare:
    signs: ["more than he|she loved, love~ her|him more"]
    "yes": "Nobody new seems to have displaced what {{ person.nom }} felt for you."
    almost: "You still have a place of your own in {{ person.its }} feelings."
    not-yet: "{{ person.its | capitalize }} feelings are too unsettled for any comparison."
    "no": "The cards do not rank one love against another, and yours was real."
    note: "What is felt for one person is not taken out of what was felt for another."
    counsel: "Stay away from news of the two of them this week, since no photograph can tell you how much anybody is loved."
    avoid: [failed.strain, failed.haste, out.steadiness]
  mattered:
    signs:
      - "just a phase|rebound|fling|game, ever love~ me, ever really, ever actually love~, mean anything, was it real, any of it real, what did i mean to"
      - "mean|meant nothing, did i matter, ever matter*, ever care~, gap filler, placeholder, stopgap, just a distraction|option|backup|convenience|joke, was any of it real, was it all a lie, was it all fake, was it ever real, just using me, did he|she really love me, ever mean it, meant something to him|her"
    "yes": "You seem to have mattered to {{ person.obj }}, and to matter still."
    almost: "You mattered to {{ person.obj }}, though the feeling is mixed with hurt now."
    not-yet: "{{ person.nom | capitalize }} has not yet worked out how much you meant."
    "no": "{{ person.its | capitalize }} feelings seem quieter now, which does not mean that they were never real."
    note: "An ending can make you doubt everything that came before, but it cannot change what the good days were."
    counsel: "Write down one time when you knew that you mattered to {{ they.obj }}, and keep it for the days when you doubt it."
    avoid: [failed.haste, failed.strain, failed.doubt]
    open:
      any:
        out: "You seem to have meant a great deal to {{ person.obj }}, and to matter still."
        failed: "You seem to have mattered to {{ person.obj }}, even if it is hard to see now."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "The cards think it was real for {{ person.obj }} too, and that you did matter."
          lead: "You seem to have meant a good deal to {{ person.obj }}, whatever came afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the unimportant moments, the private jokes and half-asleep remarks. Nobody bothers to fake those, and you were there to see them."
          against: "Against you was {{ card.nom }}, the ending, which has made you doubt every good memory. But it {{ deed }}. How a person behaves afterwards is a poor guide to what they felt before."
          close: "You can trust what you saw at the time more than what you have feared since. Pick one ordinary day when you felt that {{ person.nom }} cared, and write it down as it was, without adding what came next."
      failed:
        - helps: [warmth]
          hinders: [past, silence]
          almost: "It very likely was real for {{ person.obj }}, though perhaps not in just the way it was for you."
          not-yet: "It may be some time before you can see what you meant to {{ person.obj }}, because it still hurts."
          "no": "The cards cannot tell you how much {{ person.nom }} felt, but they do not think you meant nothing."
          lead: "You probably meant more to {{ person.obj }} than the ending showed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you felt. You meant it, so something real certainly happened, and you were no fool for that."
          against: "What hurts is {{ card.nom }}, which {{ deed }}. It stands for all that was never explained. You are left judging the whole relationship by how it finished, when people can love someone and still end things badly."
          close: "Your love was real, whatever {{ person.nom }} does or does not say. Ask a friend who knew you then what they remember of the two of you. They may recall good days that are hard for you to see just now."
  not-like-that:
    signs: ["not like that, not in love with, always love me, as a friend"]
    note: "Words like those usually mean that the fondness is real, and that it is not meant as a promise."
    counsel: "Ask yourself whether being loved in that quieter way would comfort you or keep you waiting, and choose your distance to suit."
    avoid: [failed.silence, failed.strain]
  watching:
    signs:
      - "watch*|view*|like~ ... story|stories|post~, stalk* my, tiktok, insta*, follows me"
      - "view*|check*|look* at? my linkedin|profile|facebook|page, like~ my photo~|pic~|picture~|selfie~|reel~, like~ an|my old photo~|pic~|post~, react* to my story|stories|post~, lurk*, orbiting, still following me"
    note: "Looking at what you post shows curiosity, but it costs nothing, so it cannot tell you how much more there is."
    counsel: "Hide your posts from {{ they.obj }} for a fortnight, and notice whether you feel lighter without checking who has looked."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to have some feeling left, and watching your posts is how it shows."
          lead: "{{ person.nom | capital }} probably watches out of leftover feeling and curiosity, and looking is much easier than speaking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an attachment that has not switched off. After knowing all about somebody's days, it is strange not to know, and people peep."
          against: "Against you was {{ card.nom }}, the puzzle of being watched and never spoken to. But it {{ deed }}, and it should occupy you less. A person can miss you and have no plan at all."
          close: "You are still on {{ person.its }} mind, but being looked at asks nothing of you. Decide whom you want your posts to reach, set them accordingly, and go a week without opening the list of viewers."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may still be curious about you, but watching your posts is not the same as wanting you."
          not-yet: "Watching your posts does not tell you what {{ person.nom }} feels, and nothing has been said yet."
          "no": "Do not take it as love that {{ person.nom }} looks at your posts."
          lead: "{{ person.nom | capital }} may watch out of habit and curiosity, which cost nothing and promise nothing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can tell the difference between being looked at and being talked to, or it would not bother you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a name on a list. It takes one idle tap to appear there, and it can keep you hoping all day and choosing photographs for an audience of one."
          close: "You deserve more to go on than a view. Try hiding your posts from {{ person.obj }} for a fortnight, and see whether you feel lighter. Anyone with something to say can still say it."
  keepsake:
    signs:
      - "wearing, wears, wear my|the, bracelet, necklace, hoodie, kept|keeps my|our|the, saved with, still has|have|uses my|our, still uses the nickname"
      - "did|does|would he|she still? keep my|our|the, why keep, hang*|held|hold*|hung on to my|our, hang*|held|hold*|hung onto my|our, not given|give back my, never gave back my, returned everything except|but, polaroid~, keepsake~, our photo~|picture~|pics still up, not deleted our photo~|picture~|pics"
    note: "People keep things out of love, habit or simply liking them, and quite often all three."
    counsel: "Leave the keepsakes to {{ they.obj }}, and go by what {{ they.nom }} will actually say to you."
    avoid: [failed.past, failed.strain]
    failed:
      ideal:
        with: clarity
        why: "Holding on to something of yours is not the same as holding on to you."
        for: "You can be honest about this, because you probably have a reminder or two of your own."
        against: "Hope would like it to be a message. Then you have to keep checking that it is still there, and dread the day when it is not."
        close: "So allow it the same mixed meaning that yours have. Take it as a sign that you are not being erased, and wait for words before believing more."
      silence:
        with: steadiness
        why: "A keepsake cannot tell you why it has been kept."
        for: "You can notice a thing like that, feel the pang, and carry on with your day."
        against: "Silence makes small things speak too loudly. With nothing said, one leftover from your time together has to stand for all that {{ they.nom }} might feel."
        close: "So let it stay a small thing unless you are told otherwise. Give yourself a fortnight without looking for it or asking about it."
      past:
        with: warmth
        why: "What {{ person.nom }} is fond of may be the time that you had together."
        for: "You gave {{ they.obj }} things worth keeping, and not all of them were objects."
        against: "The past is easier to cherish than a living person. Someone can treasure a reminder and still not be ready for a conversation."
        close: "So be glad that your part is valued, without waiting on it. Put your own reminders in one box, where you can choose when to see them."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, past]
          "yes": "The cards think {{ person.nom }} still cares about you, and is fond of the things that bring you to mind."
          lead: "{{ person.nom | capital }} seems to hold on to reminders of you because the memories are good ones."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fond memories. It is hard to come across something from a relationship without thinking of the person, and people seldom keep what they cannot bear to see."
          against: "Against you was {{ card.nom }}, all that has gone unsaid since the break-up, which leaves you looking for clues. But it {{ deed }}, so you may soon need them less."
          close: "{{ person.nom | capital }} can treasure a keepsake without meaning it as an invitation. Take it as a sign that you mattered. Then choose something of your own from that time, and decide where you would like to keep it."
      failed:
        - helps: [warmth]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably still has a soft spot for you, though keeping things can also be habit."
          not-yet: "It is too soon to tell whether {{ person.nom }} still has feelings, or has just not tidied up."
          "no": "Keeping a reminder of you does not have to mean that {{ person.nom }} is still in love with you."
          lead: "{{ person.nom | capital }} may be keeping reminders of you out of habit as much as feeling."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you mattered. You were a real part of {{ person.its }} life, and that leaves traces."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against reading too much into them. Things stay where they are because they are useful, or nice, or because changing them would take a decision."
          close: "You can be sure that you mattered without treating every keepsake as a message. Anything {{ person.nom }} wants you to know can be said in words. Give yourself a fortnight without looking for signs, and see if you feel lighter."
        - helps: [clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does still feel something, though it may be nostalgia more than love."
          not-yet: "{{ person.nom | capital }} does not seem to have decided what to do with the reminders of you, or the feelings."
          "no": "A keepsake cannot tell you that {{ person.nom }} still loves you, and the cards would not lean on it."
          lead: "The keepsake means a lot to you, but {{ person.nom }} may have quite different reasons for holding on to it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know what the keepsake meant when you were together, and nothing since can change that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how hard people are to read. One keeps everything and feels little, while another clears out the lot because it hurts too much to see."
          close: "You cannot know what it means to {{ person.obj }} now, but the memory is yours too. Write a few lines, just for yourself, about the time it reminds you of, and put them somewhere safe."
  late-call:
    signs: ["drunk, <number> am, our song, middle of the night"]
    note: "What comes out at a sentimental moment is usually meant, though it is not always meant in the morning."
    counsel: "Silence your phone at night, and save anything that matters between you for a sober hour of the day."
    avoid: [failed.past, failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably did mean it, and does still have feelings for you, late as the hour was."
          lead: "{{ person.nom | capital }} seems to have feelings for you that are kept in by day and get out at night."
          for: "For you is {{ card.nom }}, which {{ deed }}. With the guard down and a whole phone full of people, it was you who came to mind. A late hour or a drink exaggerates feelings, but seldom invents them."
          against: "Against you was {{ card.nom }}, the embarrassment that follows in the morning. But it {{ deed }}. If things have gone quiet since, that is more likely to be wincing than taking it back."
          close: "Believe the feeling, and wait for daylight before you treat it as an offer. If you want to know more, tell {{ person.obj }} that you would be willing to hear it again over an afternoon coffee."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, past]
          almost: "{{ person.nom | capital }} probably meant it that night, but may not stand by it in the morning."
          not-yet: "It is too soon to trust {{ person.its }} late-night feelings until you hear them by day."
          "no": "Do not take a late-night message from {{ person.obj }} as proof of lasting love."
          lead: "{{ person.nom | capital }} seems to miss you at sentimental moments, which is less than wanting you in everyday life."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You clearly still have a place in {{ person.its }} memory, and you are level-headed enough to notice what time it was."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is a wave of nostalgia with a phone in reach. The sender gets it off their chest and falls asleep, and you are the one who lies awake for the rest of the week."
          close: "You deserve to be told such things by someone who is wide awake. Put your phone on silent overnight, answer only in the daytime if you wish to, and see whether any of it is repeated."
  remembered:
    signs: ["texted|messaged|rang|called|sent & birthday|anniversary|christmas"]
    note: "Remembering a date that matters to you is real care, even when it comes with nothing else attached."
    counsel: "Take the message as a kindness, and see whether you hear from {{ they.obj }} on an ordinary day too."
    avoid: [failed.past, failed.strain]
  asking:
    signs: ["ask~ ... about me, ask~ after me"]
    note: "Asking other people about you is a way of staying near without having to say why."
    counsel: "Tell your friends how much you are happy for them to pass on, and leave {{ they.obj }} to ask you the rest."
    avoid: [failed.past, failed.strain]
  tears:
    signs: ["he|she cried|teared|wept, he|she was crying"]
    note: "Tears at a parting show that it mattered, though people can grieve over a decision and still mean it."
    counsel: "Let that tearful moment be what it was, and go by how {{ person.nom }} treats you on an ordinary day."
    avoid: [failed.strain, failed.silence, failed.past]
  moving-on:
    signs: ["if i moved|move on, jealous, if i dated|date"]
    note: "A pang at seeing you move on would be natural, and it would give nobody a say in what you do."
    counsel: "Decide about seeing someone new by how ready you feel, and leave {{ they.obj }} to manage the news."
    avoid: [out.steadiness, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does seem to care, and the thought of you moving on brings a real pang."
          lead: "{{ person.nom | capital }} seems to feel a pang at the thought of you moving on, along with some honest goodwill."
          for: "{{ card.nom }}, which {{ deed }}, shows that you still matter. It is strange to picture someone you knew so well being happy in a life you know nothing about."
          against: "{{ card.nom }} is the leftover feeling, on either side, that you still owe each other an explanation. It {{ deed }}, so the sting should soften with time."
          close: "{{ person.nom | capital }} can mind a little and wish you well, and neither feeling is yours to look after. When you next have happy news, tell it first to someone who will be simply delighted."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably does feel a twinge about you moving on, but is unlikely to admit it."
          not-yet: "{{ person.nom | capital }} may not have taken in yet that your life is moving on."
          "no": "{{ person.nom | capital }} may be less shaken by your moving on than you imagine."
          lead: "{{ person.nom | capital }} seems to have mixed feelings about you moving on, and to be keeping them private."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can picture a life after this relationship, and it is only human to wonder whether that hurts a bit."
          against: "What clouds it is {{ card.nom }}, which {{ deed }}. Former partners put on a face for each other. Politeness can hide a pang, an odd silence can be just a busy week, and you no longer get to see which."
          close: "You mattered to {{ person.obj }} whether or not any jealousy shows, and you need no reaction before you move on. Plan something for the weekend that you would enjoy even if word of it never got back."
  attraction:
    signs: ["fancy|fancies me, attracted, find~ me attractive|hot"]
    note: "Attraction often outlasts a relationship, which is why it says so little about whether one would work."
    counsel: "Before you act on any spark, ask yourself whether the reason that you parted has changed at all."
    avoid: [failed.strain]
  years:
    signs: ["years apart|ago|later|on, after <number>|two|three|five|ten|all _? years"]
    note: "Over years a feeling seldom simply vanishes, but it does tend to change its shape."
    counsel: "Think how much you have changed in those years, and allow for as much change in {{ they.obj }}."
    avoid: [failed.strain, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} probably does still hold you dear, even after all this time."
          lead: "What {{ person.nom }} feels after so long looks like a lasting tenderness, with most of the hurt worn off."
          for: "For you is {{ card.nom }}, which {{ deed }}: your place in {{ person.its }} story. You knew a younger version of {{ they.obj }} whom nobody new can ever meet, and people stay fond of those who did."
          against: "Against you was {{ card.nom }}, all the time that has gone by. But it {{ deed }}, and it seems to have done more softening than erasing. People forget what the quarrels were about long before they forget a kitchen or a song."
          close: "You can believe that you are remembered with love without needing anything to come of it. Allow yourself an evening with the good memories of {{ person.obj }}, and notice whether it is the person or the time that you miss."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably still thinks kindly of you, though it may be fondness now more than love."
          not-yet: "After so long, there is no telling yet whether {{ person.nom }} feels more than a fond memory."
          "no": "Do not count on {{ person.obj }} feeling as {{ they.nom }} once did. That takes nothing from what you had."
          lead: "{{ person.its | capital }} feeling for you has probably changed shape with the years, into something quieter."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It was real enough to matter to you still, and things like that are seldom one-sided at the time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the person you are asking about has stayed the same only in your mind. The real one has had all those mornings since, and has been changed by them as much as you have."
          close: "What you meant to each other then is safe, whatever is felt today. Think about what has brought {{ person.obj }} to mind just now, and whether it is something that you would like more of in your present life."
  marriage:
    signs: ["ex wife|husband, former wife|husband, divorc*"]
    note: "Nobody comes out of a marriage with only one feeling about the person they shared it with."
    counsel: "Go by how {{ person.nom }} deals with you in small, practical things, which is where feeling shows after a marriage."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} does still seem to care for you, in a way that the divorce did not end."
          lead: "{{ person.nom | capital }} seems to feel a lasting fondness for you, with some regret mixed in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having been family. A court can divide the furniture, but somebody still knows how you take your tea and wonders whether you are all right."
          against: "Against you was {{ card.nom }}, the hurt of the ending, which for a long time may have drowned out everything else. But it {{ deed }}, and leaves room for gentler feelings."
          close: "You can be cared about by {{ person.obj }} without it meaning that the marriage should begin again. Accept any kindness for what it is, and ask yourself what you would like the two of you to be now."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} probably does still care, though more as family than as a flame."
          not-yet: "{{ person.nom | capital }} may not have finished sorting out the feelings left by the marriage."
          "no": "{{ person.its | capital }} feelings seem to have settled into something quieter, which does not undo the marriage you had."
          lead: "{{ person.nom | capital }} seems to feel several things about you at once, and may not mean to act on any of them."
          for: "{{ card.nom }}, which {{ deed }}, stands for the years that you shared. Nobody else was there for them, and that will always count for something."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how hard a former spouse is to read. Habit, duty, guilt and love can all produce the same phone call."
          close: "Go by what {{ person.nom }} says plainly, and do not make plans on the rest. Notice when the wondering comes over you, and ask whether it is this person that you miss or being married."
  left:
    signs: ["he|she left|ended, dumped me, broke up with me"]
    note: "Leaving and ceasing to care are separate things, and they seldom happen on the same day."
    counsel: "Whatever {{ they.nom }} may still feel, plan this month around the decision that was made, and put some good company in it."
  loose-ends:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "There may well be some fondness in the way {{ person.nom }} has left that last link in place."
          lead: "Leaving that link in place suggests that {{ person.nom }} feels no hurry to rub you out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for leftover goodwill. People who cannot bear a reminder tend to go through their settings on the first night, and the gentler sort let things be."
          against: "Against you was {{ card.nom }}, the temptation to read a bit of admin as a love letter. But it {{ deed }}, and you seem ready to take this for no more than it is."
          close: "You can believe that you are kindly remembered without treating a loose end as an invitation. Decide whether the link suits you as it is, and give yourself a week off from thinking about it."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          almost: "There may be some feeling left in {{ person.obj }}, but that leftover link is mostly habit."
          not-yet: "It would take more than a leftover link to show that {{ person.nom }} is holding on."
          "no": "That loose end is more likely unfinished admin than a sign that {{ person.nom }} is holding on."
          lead: "Most likely {{ person.nom }} has left that link alone because changing things is a chore."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your lives really were tangled together, down to the names and numbers, and it is no wonder that you notice what remains."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of finding a message where nobody sent one. Keeping an old arrangement takes no effort at all. People stay with gyms for years on the same principle."
          close: "What you had was real, but a setting left unchanged cannot tell you what {{ person.nom }} feels today. Go by what is actually said to you, and tidy away one reminder at your own end if it stings."
  unfollowed:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably does still feel something, and is making some distance in order to cope with it."
          lead: "{{ person.nom | capital }} seems to be clearing away reminders because they still sting, more than to punish you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you mattered. People seldom go to the trouble of removing something that they can look at without a pang."
          against: "Against you was {{ card.nom }}, the lack of any explanation. It can feel like being broken up with a second time, by a button or a parcel. But it {{ deed }}, and the hurt should not last as the first did."
          close: "There can be feeling behind this and it can still be a request for space. Let {{ person.obj }} have that space, and take the chance to put away a reminder or two of your own."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may still have feelings, but what has been done asks for distance."
          not-yet: "It is too soon to know what {{ person.nom }} feels, and it may be changing from day to day."
          "no": "Do not take being shut out by {{ person.obj }} as a hidden sign of love."
          lead: "{{ person.nom | capital }} may be hurt, cross or simply tidying up, and in each case seems to want some distance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What you had together happened, and nothing that is deleted or handed back can alter that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a gesture with no note attached. You have had so little to go on that even a closing door feels like a message, and you can study it for weeks."
          close: "You can be hurt by this without having to decode it. Leave {{ person.obj }} the distance, without testing other routes, and tell a friend how it felt to find out."
  still-helps:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does still care for you, and the favours look like a way of showing it."
          lead: "{{ person.nom | capital }} seems to be saying with practical kindness what would be awkward to put into words."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for help that nobody is obliged to give any more. Guilt usually does one good turn and goes home, while fondness keeps noticing what needs doing."
          against: "Against you was {{ card.nom }}, the way that neither of you mentions it. You say thank you, they say that it was nothing, and you are left wondering. But it {{ deed }}, and the subject may be easier now."
          close: "You can trust the caring without assuming that it is a wish to start again. Decide what you would like it to mean, and then, if you want to know, ask {{ person.obj }} lightly why they still do it."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably is still fond of you, though the favours may be habit as much as love."
          not-yet: "It is too soon to tell whether {{ person.its }} kindness is love or just a gentle way of parting."
          "no": "Do not take {{ person.its }} favours as proof of still being in love."
          lead: "{{ person.nom | capital }} may have stopped being your partner without knowing how to stop looking after you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is still decency between you after a break-up, and that speaks well of you both."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for old habits that have outlived their explanation. Being useful lets somebody stay near and feel good with nothing promised, while each kindness sets you wondering again."
          close: "You can value the kindness and still notice what it costs you. See how you feel in the hour after {{ person.nom }} has helped. If it is mostly unsettled, you are allowed to say that you will manage this one yourself."
  remembered-day:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} remembered your day, and it looks as though there is still real feeling behind the message."
          lead: "{{ person.nom | capital }} most likely sent those good wishes out of a fondness that has outlasted the break-up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you are still thought of warmly. Nobody is obliged to write to an ex, and it would have been easy to let the day go by."
          against: "Against you was {{ card.nom }}, the suspicion that it was only manners. But it {{ deed }}. An occasion is the safest excuse to get in touch, and a short message can take a surprisingly long time to write."
          close: "You can take those good wishes as affection, even if they say nothing about starting again. If you would enjoy talking, send {{ person.obj }} a line about how the day went."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} probably does still care, though remembering your day may mean fondness more than love."
          not-yet: "It is too soon to tell from those good wishes whether {{ person.nom }} still has feelings for you."
          "no": "It was kind of {{ person.obj }} to remember, but the message is not enough to read as love."
          lead: "{{ person.nom | capital }} probably wrote out of goodwill and old habit, and the message does not promise more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your day came round, and {{ person.nom }} thought of you kindly enough to say so. Plenty of break-ups leave less than that."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It stands for the habits left over from being together. People go on remembering an ex's dates, much as they remember an old phone number, and the greeting reads the same whether they are pining or at peace."
          close: "Enjoy having been remembered, without hanging your hopes on a line or two. A thank-you is reply enough. Stronger feelings would show in a message sent on a day with no occasion at all."
  still-cares:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} does still care about you, and would want to know that you are all right."
          lead: "{{ person.nom | capital }} seems still to care what happens to you, even from a distance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the habit of minding about someone, which outlasts most break-ups. {{ they.nom | capital }} would still look up on hearing your name."
          against: "{{ card.nom }} stands for the reserve that follows a parting, when even “How are you?” might be taken the wrong way. It {{ deed }}, so that should come to feel less like coldness."
          close: "You still matter to {{ person.obj }}, and that can be true without your getting back together. Think of one kind thing {{ they.nom }} did for you, and allow yourself to believe that it was meant."
      failed:
        - helps: [warmth, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} probably does still care, but is unlikely to show it the way you would like."
          not-yet: "The break-up may still be too sore for {{ person.obj }} to show any care."
          "no": "{{ person.nom | capital }} may not have much care to offer you now, which does not mean you never mattered."
          lead: "Whatever care {{ person.nom }} still feels is being kept well out of sight."
          for: "You have {{ card.nom }}, which {{ deed }}. You have not become indifferent to someone who was close to you, and that does you credit."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the distance since you parted. Some people can only manage an ending by shutting the door completely. It is hard to be outside it when you were once the first to be asked about your day."
          close: "You deserve some care that you do not have to guess at. When you next wish {{ person.nom }} would ask how you are, ring a friend who will, and give them the long answer."
  saw-me:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} did feel something on seeing you, and some of it was tenderness."
          lead: "Seeing you probably gave {{ person.obj }} a jolt, then a rush of old fondness, then no idea what to do."
          for: "{{ card.nom }}, which {{ deed }}, shows recognition arriving before there was time to arrange a face. Nobody sees a person they once knew that well as just another passer-by."
          against: "Against you was {{ card.nom }}, the awkwardness. There are no manners for meeting an ex, so people come out stiff, or too bright, or fascinated by the floor. It {{ deed }}, and you need not take any of that for coldness."
          close: "You were very likely not the only one who thought about it on the way home. A pang is not yet a wish to start again, so leave anything further to {{ person.obj }}, and notice what you felt yourself."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably felt a pang on seeing you, mixed with a wish to be elsewhere."
          not-yet: "{{ person.nom | capital }} may not know yet what seeing you stirred up."
          "no": "What {{ person.nom }} felt on seeing you may have been more surprise than longing."
          lead: "{{ person.nom | capital }} was probably startled to see you, and busy working out how to behave."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have now come face to face with your ex and got to the other side of it. It is seldom as hard again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the replay. A few seconds, slowed down often enough, can be made to say anything. Regret, embarrassment and plain surprise all look much alike on a face."
          close: "That moment can tell you more about your own feelings than about anyone else's. Describe it once to a friend, in all the detail you like, and then ask yourself what you had been hoping to see."
  still-feelings:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} does still have feelings for you, even if they are kept out of sight."
          lead: "{{ person.nom | capital }} seems to feel a lasting tenderness for you, with some sadness in it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows an attachment that did not end on the day the relationship did. There are probably still things that {{ person.nom }} goes to tell you, and then remembers."
          against: "Against you was {{ card.nom }}, the composed face that people wear after a break-up. From outside it looks just like being over it. It {{ deed }}, and you may be wearing one yourself."
          close: "You are probably not alone in still caring, though that does not undo the reasons you parted. Leave it to {{ person.obj }} to say if there is more. Meanwhile, ask yourself whether you want another try, or just to know that you mattered."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably still feels something for you, but too mixed to act on."
          not-yet: "{{ person.nom | capital }} may not know yet which feelings have outlasted the break-up."
          "no": "{{ person.its | capital }} feelings may have changed since you parted, which does not make them untrue at the time."
          lead: "What {{ person.nom }} feels now seems to be part fondness, part soreness and part wish to move on."
          for: "{{ card.nom }}, which {{ deed }}, speaks for what you had. You were part of {{ person.its }} life, and nothing felt since can take you out of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the break-up, which now colours every memory. It is possible to miss a person and still think that parting was right. Feelings of that kind can last for years and never pick up the phone."
          close: "Whatever {{ person.nom }} still feels, go by what is actually said and done. Your own feelings are the ones that need company just now. Tell a friend what you miss, and give the old photos a week off."
  asks-if-single:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to have some feeling left, or would hardly have asked whether you are single."
          lead: "{{ person.nom | capital }} probably asked if you are seeing anyone because the answer still matters."
          for: "For you is {{ card.nom }}, which {{ deed }}: the question itself. An ex has the weather and your family to be polite about, and does not wander on to your love life by accident."
          against: "Against you was {{ card.nom }}, the casual wrapping that it came in. But it {{ deed }}, and the meaning may get clearer. That question is a way of finding out whether a door is open without being seen to try the handle."
          close: "There is feeling behind the question, though it is not yet an offer. Think about what you would want it to mean, and if {{ person.nom }} brings it up again, say, “Why do you ask?” and wait."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably still cares whether you are single, without being sure of wanting you back."
          not-yet: "It is too soon to read lasting feelings into {{ person.its }} asking whether you are seeing anyone."
          "no": "Do not take {{ person.its }} question about your love life as a wish to be part of it again."
          lead: "{{ person.nom | capital }} may have asked if you are single out of curiosity, or a fear of being replaced."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your love life is your own business now, and you can share as much or as little of it as you please."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an old sense of having a claim. People can dislike the thought of an ex moving on without having any plans of their own. They ask, feel better, and leave you to wonder about it for a week."
          close: "If {{ person.nom }} wants more than information, that can be said in plain words. Until it is, make no changes to your plans, and feel free to answer, “I'm doing fine, thanks.”"
  unsaid:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} probably has kinder things to say to you than you have been allowed to hear."
          lead: "If it were easy, {{ person.nom }} might say, “You mattered, and I wish I had handled it better.”"
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that gratitude and some regret are what remain. The fair, gentle things tend to occur to people weeks after the last conversation."
          against: "In the way was {{ card.nom }}, the fear that saying them would reopen everything. But it {{ deed }}. An ex can hardly say “I think of you” without it sounding like a proposal, so it usually goes unsaid."
          close: "You can take some comfort from those words without waiting to hear them. Write down what you would answer, and if you and {{ person.nom }} do talk one day, you will know what matters most to you."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} may have things left to say to you, though perhaps not the ones you long for."
          not-yet: "{{ person.nom | capital }} does not seem ready to put those feelings into words for you."
          "no": "Do not count on {{ person.obj }} having some unspoken message that would change how things stand."
          lead: "If asked, {{ person.nom }} might only manage, “I did care, and I don't know how to explain the rest.”"
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want the truth about something that mattered to you, and it is natural to feel that the conversation was never finished."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a silence that you have had to fill yourself. The ex in your head speaks beautifully, while the real one may have only a muddle of feelings and no speech prepared."
          close: "The words you most want from {{ person.obj }} are a good clue to what still hurts. Write the message you wish you could receive, and talk over its most important line with a friend."
out:
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} thinks of you with more tenderness than the ending would suggest."
    for: "You gave real affection, and you knew {{ they.obj }} in a way that few people have. Nobody becomes indifferent to having been loved like that."
    against: "Any soreness from the parting is wearing away, and the earlier, better memories are coming back into view."
    close: "So you can take the tenderness as real, without having to do anything about it. Think of one good day that you shared, and let yourself simply be glad of it."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} seems to miss you as a person, and still cares what you think."
    for: "You can look at this honestly, without making it more or less than it is."
    against: "The muddle of the break-up is clearing, and what remains looks like real affection and respect."
    close: "So take the affection as real, and be honest about what you want from it. Ask yourself whether being cared for from a distance would be enough."
  steadiness:
    with: silence
    why: "{{ person.its | capitalize }} attachment to you has lasted better than the relationship did."
    for: "You were loyal through good times and dull ones, and a bond like that does not end on the day of parting."
    against: "{{ they.nom | capitalize }} may have held a good deal back, but that reserve is softening, and the feeling may show in small ways."
    close: "So be patient, and let the feeling show in its own time. If a kind word comes, answer just as kindly, and see what follows."
failed:
  doubt:
    with: clarity
    why: "Feelings after a break-up are usually mixed, and hard to read from outside."
    for: "You know from your own experience that it is possible to miss someone and be cross with them at once."
    against: "Mixed feelings give mixed signals. Take each one for the final truth, and you will be overjoyed and crushed by turns."
    close: "So allow that {{ they.its }} feelings may be as mixed as yours. Go by what is said to you directly, and said more than once."
  past:
    with: warmth
    why: "Whatever tenderness {{ person.nom }} has for you is still tangled up with the ending."
    for: "Your own affection reaches back further than the break-up. You can still remember the ease and the laughter."
    against: "If the ending still hurts, {{ they.nom }} may keep the memories at a distance. It is easy to mistake that for a judgement on you."
    close: "So trust your fond memories, because a painful ending does not make them false. Call to mind one thing that {{ they.nom }} loved in you, and notice that you still have it."
  silence:
    with: support
    why: "Whatever {{ person.nom }} feels for you is not being put into plain words."
    for: "You have people who leave you in no doubt that they love you. They say it, or they show it by turning up."
    against: "After a break-up you are no longer told how the other person feels. It is easy to fill that gap with whatever you dread most."
    close: "So when {{ they.its }} silence has you imagining the worst, turn to people who show what they feel. Ring somebody who always sounds pleased that it is you."
  ideal:
    with: openness
    why: "What {{ person.nom }} feels for you now is probably neither the old love nor indifference."
    for: "You are generous enough to see that people can matter to each other in more ways than one."
    against: "It is natural to hope that {{ they.nom }} might feel just as before. Beside that hope, even real fondness can seem like nothing."
    close: "So count any fondness as real, even though it promises nothing. Think of one way in which {{ they.nom }} showed that you mattered, and keep hold of that."
  strain:
    with: steadiness
    why: "{{ person.nom | capitalize }} may be more drained by the break-up than sure of any feeling about you."
    for: "You are steady, and you know who you are without needing {{ they.obj }} to tell you."
    against: "A break-up is exhausting, and so is searching every word for its meaning. {{ they.nom | capitalize }} may not know the answer yet either."
    close: "So rely on your own steadiness while you both recover. Keep regular hours this week, and put the question away each evening after supper."
  haste:
    with: steadiness
    why: "{{ person.its | capitalize }} feelings for you are still shifting, so today's answer might not be next month's."
    for: "You are patient, and your own feelings run too deep to need an answer by tonight."
    against: "It is tempting to demand an answer straight away. Put on the spot, {{ they.nom }} might say anything, and you would remember it for years."
    close: "If you can be patient, you are likelier to learn the truth. Mark a day a month from now, and ask yourself then whether you still need to know."
