# Whether a particular person is thinking of the asker. They may be near or far, in touch or not.
quick: true
"yes": "You seem to be on {{ person.its }} mind more than you know."
almost: "{{ person.nom | capitalize }} probably thinks of you, though in passing moments."
not-yet: "You may cross {{ person.its }} mind, though less often than you would like."
"no": "Just now, the cards see {{ person.its }} thoughts taken up with other things."
dated: "{{ person.its | capitalize }} thoughts may turn to you {{ time }}."
undated: "The cards cannot tell when {{ person.its }} thoughts will turn your way."
whole:
  out:
    - helps: [warmth]
      hinders: [silence]
      "yes": "{{ person.nom | capital }} does think of you, fondly and more often than you would guess."
      lead: "{{ person.nom | capital }} seems to think of you at odd moments, and to enjoy it."
      who: "The person thinking of you seems to be {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you have left an impression. Something you said or did has stuck, and it comes back on a bus or halfway through the washing-up."
      against: "Against you was only {{ card.nom }}, the habit of keeping such thoughts private. But it {{ deed }}, so one of them may yet slip out."
      close: "You can be on someone's mind for ages without hearing a word about it. When you and {{ person.nom }} next talk, listen for some detail you had forgotten mentioning. People remember such things because they have been thinking about them."
  failed:
    - helps: [warmth, openness]
      hinders: [others, strain]
      almost: "{{ person.nom | capital }} probably does think of you, though less often than you would like."
      not-yet: "{{ person.nom | capital }} seems preoccupied for now, and may think of you more when life is calmer."
      "no": "{{ person.nom | capital }} may not be thinking of you much just now, with so many other things going on."
      lead: "{{ person.nom | capital }} seems busy with everyday things, and thinks of you now and then in between."
      who: "If anyone is thinking of you just now, it is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It shows your gift for keeping people in mind. Those you care about are luckier than they know."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a busy head, full of errands, worries and what to have for dinner. Even people we like very much get crowded out by those."
      close: "Thinking about {{ person.obj }} will not make the thought come back to you, but somebody else would be glad of it. Send a line to a friend you have been meaning to write to. They may be wondering whether they ever cross your mind."
    - helps: [clarity]
      hinders: [silence, ideal]
      almost: "{{ person.nom | capital }} may well think of you, though perhaps not in the way you hope."
      not-yet: "There is no real sign yet that you are on {{ person.its }} mind, so wait for one."
      "no": "{{ person.nom | capital }} may not be thinking of you as much as you hope just now."
      lead: "It is hard to tell what {{ person.nom }} is thinking, and easy to fill the gap with your own hopes."
      who: "The person likeliest to be thinking of you is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the one thing you know for certain, which is that {{ person.nom }} matters to you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of wishful thinking. When somebody is always in your head, it starts to feel as though you must be in theirs, and any coincidence seems to confirm it."
      close: "You know your own thoughts, but you can only judge another person's by what they do. Decide what would show that you are on {{ person.its }} mind, a call perhaps, or just a hello, and go by whether that happens."
details:
  shared-day:
    signs: ["would have been our, our anniversary, remember our first"]
    "yes": "The cards think that {{ person.nom }} remembers it too."
    almost: "{{ person.nom | capitalize }} probably remembers, though perhaps not in the same detail."
    not-yet: "It may come back to {{ person.obj }} at some other moment than this."
    "no": "The cards cannot say that it is on {{ person.its }} mind as it is on yours."
    note: "Some people keep dates and others keep moments, and the day was no less real for being remembered differently."
    counsel: "Mark the memory in some small way of your own, without waiting to learn whether {{ person.nom }} does."
    avoid: [failed.doubt, failed.ideal, failed.strain, out.steadiness]
  rereads:
    signs:
      - "reread~ our|my, read our old, look~ at my|our pics|photos|pictures"
      - "read~ my|our old? messages|texts|letters|chats, scroll~ back, go|goes through our|my old? photos|pics|messages|texts, listen~ to my voice notes, look~ at our|my old"
    "yes": "The cards think that {{ person.nom }} does go back and look."
    almost: "{{ person.nom | capitalize }} probably looks back now and then, in an idle moment."
    not-yet: "{{ person.nom | capitalize }} may look back one day, though not much at present."
    "no": "Just now, the cards do not see {{ person.obj }} going back over them."
    note: "Old messages and pictures get opened in private, and hardly anybody owns up to it."
    counsel: "Resist looking for proof, and post or keep the things that please you, whoever may see them."
    avoid: [failed.doubt, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "The cards think that {{ person.nom }} does scroll back and look, now and then."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for something worth going back to. Old chats and pictures are right there in everybody's pocket, and late evenings are long."
          against: "Against you was {{ card.nom }}, the fact that looking leaves no trace. You could both be on the same page at the same moment and never know. But it {{ deed }}, so you need not assume that it is only you."
          close: "You are probably being revisited more than you will ever be told. Let that be a nice thought, and close the phone while you are still smiling."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} has probably scrolled back once or twice, though perhaps less often than you do."
          not-yet: "You are unlikely to find out soon whether {{ person.nom }} goes back and looks."
          "no": "The cards do not see {{ person.obj }} scrolling back much just now, which is not the same as forgetting."
          for: "{{ card.nom }}, which {{ deed }}, stands for your fondness. What is saved on that phone really happened, however often anybody opens it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the way scrolling feels like company. Some people reread everything and others never look at a thing twice, and it says little about how much they cared."
          close: "Old messages and pictures cannot tell you what {{ person.nom }} is feeling today. Move them a few taps further away, and start a new conversation with a friend who is awake."
  with-other:
    signs: ["when he|she is with her|him, compare~, new girlfriend|boyfriend|wife|husband"]
    note: "Somebody new does not wipe out a memory, though a passing thought is a long way from a choice."
    counsel: "When you start picturing the two of them, ring someone who has room for you and talk about your own day."
    avoid: [out.steadiness, out.warmth, failed.strain, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "You very likely do cross {{ person.its }} mind, even with somebody else in the picture."
          lead: "It seems that {{ person.nom }} still thinks of you in passing, when some small thing brings you back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what belongs only to you two. A new person does not record over the old, and certain songs and streets will go on having your name on them."
          against: "Against you was {{ card.nom }}, the contest that you keep staging in your head between yourself and the other one. But it {{ deed }}, and you should find yourself attending it less often."
          close: "You have a place in {{ person.its }} memory that you need not compete for, though a thought is not a choice. Let that be enough for tonight, and give yourself a week without news of them."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "You probably cross {{ person.its }} mind now and then, though less often than you wonder about it."
          not-yet: "For now {{ person.nom }} is probably taken up with the new relationship, and not looking back much."
          "no": "Do not count on being in {{ person.its }} thoughts while there is someone else, or measure yourself by it."
          lead: "Whatever {{ person.nom }} remembers of you, the days are being spent with somebody else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What you were to each other was real, and no one who comes afterwards can undo it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the picture of them together, which you have to paint yourself and always make far too flattering. Even if you were being thought of at this moment, it would not reach you or keep you company."
          close: "You mattered, and you do not need to win a comparison to prove it. Mute whatever brings you news of {{ person.obj }}, and ring someone who thinks of you and says so."
  post:
    signs: ["posted, subtweet*, lyric~, caption, repost*, his|her story|status"]
    "yes": "That post may well have had you in mind."
    almost: "You may have been somewhere in that post, among other things."
    not-yet: "One post is too little to show that you were meant."
    "no": "The cards would not read that post as a message to you."
    note: "A vague post is made so that it can be denied, and several people are probably asking what you are."
    counsel: "Leave the post unanswered, since anything really meant for you can be sent to you directly."
    avoid: [failed.strain, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well have had you in mind with that post."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your knowledge of this person. If the post touched on something you two have shared, you may have crossed {{ they.its }} mind as it went up."
          against: "Against you was {{ card.nom }}, the vagueness, which lets it be read any way at all. But it {{ deed }}, so you should soon puzzle over it less. A passing thought is still a long way from a message."
          close: "You may be in {{ person.its }} thoughts, but a hint does not need an answer. Do not post one back, and see whether anything arrives with your name on it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.its | capital }} post may have a little of you in it, along with several other things."
          not-yet: "One post is too little to tell you whether {{ person.nom }} is thinking of you."
          "no": "{{ person.its | capital }} post is probably not a message to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped to ask before taking it to heart."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: words that fit everybody. That is how songs and quotations get popular, and at least three other people are now wondering whether it is about them."
          close: "If {{ person.nom }} has something to tell you, you should not have to decode it. Read the post once as though a stranger had put it up, then close the app for the evening."
  watching:
    signs:
      - "stalk* my, watch*|view* my, my story|stories|tiktok|insta|profile"
      - "check~ my page|socials|instagram|facebook|profile|insta, look~ me up, search~ my name, google~ me, spying for him|her, lurk*, keep~ tabs on me"
    note: "A look takes only a second, so it is a poor measure of anybody's feelings."
    counsel: "Go a week without checking who has looked at your page, and count only what is actually said to you."
    avoid: [failed.strain, out.steadiness]
    "yes": "{{ person.nom | capitalize }} may well look at your page now and then."
    almost: "{{ person.nom | capitalize }} probably looks at your page once in a while."
    not-yet: "{{ person.nom | capitalize }} may glance at your page, though less often than you imagine."
    "no": "The cards do not see {{ person.obj }} spending much time on your page."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} probably does look at your profile now and then, and not by accident."
          who: "Whoever is looking at your profile may be {{ kind }}, and simply curious about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity. You are somebody {{ they.nom }} might wonder about, and a profile lets people wonder without having to say hello."
          against: "Against you was {{ card.nom }}, the guessing over views and likes. It {{ deed }}, so you should soon care less about who has been by. A look takes about a second, and comes with no explanation."
          close: "Being looked up means that you came to mind, and it is safest to leave it at that. Post what you would have posted anyway, and set your privacy so that you are comfortable whoever sees it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may glance at your profile sometimes, but it looks like idle scrolling."
          not-yet: "There is too little to go on to say that {{ person.nom }} is keeping an eye on your profile."
          "no": "The cards do not see {{ person.obj }} spending much time on your profile."
          who: "The visitor to your profile may be {{ kind }}, but probably just passing through."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know from your own scrolling how little a look can mean, since you see dozens of people a day without intending anything."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the strain of not knowing who is looking. Once you think that one person might be watching, it is hard to post anything without having them in mind."
          close: "A profile view cannot tell you what {{ person.nom }} feels. Choose who gets to see your posts, and save your attention for the people you are glad to hear from."
  talks:
    signs:
      - "talk~ about me, mention~ me"
      - "told|tell|tells ... about me, ask~ about me, bring~ me up, brag~ about me, say~ my name, speak~ of|about me, talk~ abt me"
    "yes": "Your name seems to come up with {{ person.obj }} more than you know."
    almost: "{{ person.nom | capitalize }} probably mentions you, though only in passing."
    not-yet: "{{ person.nom | capitalize }} seems to be keeping any thoughts of you private for now."
    "no": "Just now, the cards hear {{ person.obj }} talking of other things."
    note: "Some people tell their friends everything, and others go quiet about exactly what matters."
    counsel: "Resist asking anyone what is said about you, and go by what {{ person.nom }} says to you directly."
    avoid: [failed.haste, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to talk about you, and more often than you would guess."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being on someone's mind. That leaks into conversation, usually as “that reminds me”, when nothing has reminded anybody."
          against: "Against you was {{ card.nom }}, the plain fact that you are never there to hear it. The nicest things said about us tend to be said once we have left. But it {{ deed }}, so some of it may get back to you."
          close: "You may well be better known among {{ they.its }} people than you realise. If you meet one of them, notice whether they already know something about you that you never told them."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably mentions you now and then, though without giving much away."
          not-yet: "{{ person.nom | capital }} may not be ready to talk about you to other people yet."
          "no": "The cards do not hear {{ person.obj }} talking about you much just now, which says little about the feeling."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to count for something when you are out of the room. Everybody has it about someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for keeping things private. Some people tell the whole bus, and others can talk for an hour without mentioning the one thing that they are thinking about."
          close: "What {{ person.nom }} says to you is a better guide than what gets said about you. Go by that, and resist asking anybody for a report, since it would only be a guess with a witness."
  that-night:
    names:
      that night: "that night, our night"
      that kiss: "that|our|the kiss, our kiss, the kiss"
      that summer: "that|our summer"
      that weekend: "that|our weekend"
      that date: "that|our date, our first date"
      that dance: "that|our dance"
      that holiday: "that|our holiday"
      that trip: "that|our trip"
      that hug: "that|our hug"
      that conversation: "that|our conversation|chat"
      that evening: "that|our evening"
      that day: "that day"
      that walk: "that|our walk"
      that moment: "that|our moment"
    "yes": "{{ person.nom | capitalize }} seems to think about {{ it }} more than you know."
    almost: "{{ person.nom | capitalize }} probably thinks of {{ it }}, in passing moments."
    not-yet: "{{ person.nom | capitalize }} may not have worked out what to think of {{ it }} yet."
    "no": "Just now, the cards see {{ person.its }} thoughts on other things than {{ it }}."
    note: "Two people never keep quite the same memory, and yours is real whatever became of the other."
    counsel: "Write down what you want to keep of {{ it }}, so that it does not depend on anyone else remembering."
    avoid: [failed.strain, out.steadiness, failed.doubt]
    failed:
      silence:
        with: warmth
        why: "If {{ person.nom }} does go back to it, that is being done in private."
        for: "You gave yourself to the moment, and that is why it has stayed with you."
        against: "Silence afterwards can mean that it mattered too little, or too much to mention. From outside there is no telling which."
        close: "A little of the same warmth is the only way to find out. If you are both free and still speaking, say once that you think of {{ it }}."
      past:
        with: openness
        why: "Life may have carried {{ person.obj }} further from it than it has you."
        for: "You were open to something happening then, and you still can be."
        against: "The past grows brighter each time that it is replayed. Soon an ordinary evening has no chance beside it."
        close: "Keep {{ it }}, and leave room for something to follow it. Accept one invitation this week without knowing how it will turn out."
      doubt:
        with: clarity
        why: "You can be sure of only your own half of {{ it }}."
        for: "You were there, and you know what you felt and what was said."
        against: "Doubt goes back and edits the scene, until you wonder whether you made it all up. No amount of replaying shows you the other side."
        close: "Trust what you knew at the time. Write it down once as it happened, and then give the memory a rest."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does think about {{ it }}, and seems to remember it fondly."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for a memory with two owners. Something that stayed with you so clearly is unlikely to have slid straight off the other person."
          against: "Against you was {{ card.nom }}, the worry that you have made it bigger than it was. It {{ deed }}, so you can trust your memory more. People often keep quietest about the things they go back to."
          close: "You are probably not the only one replaying {{ it }}. If you are talking anyway, mention one small detail from it, and see whether {{ person.nom }} supplies the next."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably thinks about {{ it }} sometimes, though less often than you do."
          not-yet: "{{ person.nom | capital }} may not have stopped to think yet about what {{ it }} meant."
          "no": "{{ person.nom | capital }} may remember {{ it }} well enough, but does not seem to be dwelling on it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You had a moment that was worth keeping, and it is yours whatever anybody else has done with it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the replaying. A memory gets brighter each time it is gone over, so that after a while two people who were both there are remembering quite different things."
          close: "You can treasure {{ it }} without needing it to mean the same to {{ person.obj }}. Write it down once, just as it was, and then go by how you are being treated now."
  dream:
    signs: ["i ... dream*, dream about him|her"]
    note: "A dream shows who is on your own mind, which is worth knowing even though it carries no messages."
    counsel: "Jot the dream down, and ask yourself what you were glad of in it, since that much you can go looking for."
    avoid: [failed.strain]
  song:
    signs:
      - "song"
      - "our tune, hears ... on the radio, songs & hears|hear"
    note: "Music keeps hold of people better than almost anything, and it never asks permission first."
    counsel: "Play the song once, all the way through, and then put on something that belongs only to you."
    avoid: [failed.doubt, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to think of you when that song comes on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way music keeps hold of people. Once a song has someone attached to it, three notes in a supermarket are enough."
          against: "Against you was {{ card.nom }}, the thought that you might be the only one who still hears it like that. But it {{ deed }}. Nobody gets to choose what a tune reminds them of, and that includes {{ person.obj }}."
          close: "The song probably belongs to you both, even when you hear it separately. Play it once, all the way through, and enjoy it without checking your phone."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "That song probably does remind {{ person.obj }} of you, though perhaps only in passing."
          not-yet: "You may have to wait to learn what that song means to {{ person.obj }}."
          "no": "The cards cannot say that the song takes {{ person.obj }} back the way it does you."
          for: "{{ card.nom }}, which {{ deed }}, is your gift for feeling things through music. You have a whole moment stored in three minutes, and can visit it when you like."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a song can feel like a shared line when only one person is listening. It brings {{ person.obj }} so close that it seems impossible for nothing to be happening at the other end."
          close: "What you feel when that song plays is real, but it cannot bring you news of anyone. Give it a week's rest, and ask a friend for something new to listen to."
  keepsake:
    signs: ["hoodie, jumper, sweater, necklace, bracelet, gift"]
    note: "Something of yours does jog the memory, usually at odd moments and without any announcement."
    counsel: "Let that keepsake do whatever reminding it does, and do not make it your excuse for writing."
    avoid: [failed.doubt, failed.strain]
  reminders:
    signs: ["every time i, whenever i, i see his|her name, when it rains"]
    note: "Small things can bring a person back for years, and the other person has reminders that you would never guess."
    counsel: "Next time the feeling catches you, give it a minute to pass, and do not hold it against yourself."
    avoid: [failed.strain, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "Little things do bring you to {{ person.its }} mind, and probably more often than you would guess."
          lead: "You are likely to come back to {{ person.obj }} in flashes, set off by something quite ordinary."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way that people get attached to things, a smell, a street, a kind of weather. Nobody can choose what reminds them, or get it to stop."
          against: "Against you was {{ card.nom }}, the fact that you are never told. Someone may stand still in a shop for a moment because of you, and then just go and pay. But the card {{ deed }}, and not knowing should trouble you less."
          close: "You have left your mark on {{ person.its }} days, as surely as the other way round. Next time a reminder catches you, wish them well in your head and let it be a nice moment."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "You probably do come to {{ person.its }} mind, though through different reminders from yours."
          not-yet: "It may be some unexpected thing, a good while from now, that brings you back to {{ person.obj }}."
          "no": "The things that remind you may not remind {{ person.obj }}, which does not mean that you are forgotten."
          lead: "What brings you to {{ person.its }} mind is likely to be something that you do not even remember."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep people in the details, and it makes your world a richer place, if sometimes a sorer one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that memories are not shared, even when the moment was. Your reminder is so vivid that it seems it must ring at the other end, but each person kept different souvenirs."
          close: "The reminder is yours, and it is worth something whether or not {{ person.nom }} has the same. If it has begun to hurt, enjoy that very thing with a friend, so that it has a second memory attached."
  away:
    signs: ["travel~, offshore, abroad, away, deployed, on holiday|vacation|tour"]
    note: "People who are away tend to think of others in the gaps, which are seldom the moments when they can write."
    counsel: "Save up one good story for when {{ person.nom }} is back, and spend the time between on collecting it."
    avoid: [failed.past, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} is very likely thinking of you while away, and more often than you hear about."
          lead: "You are probably on {{ person.its }} mind in the gaps of the day, and last thing before sleep."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habit of having you to tell things to. Being away only sharpens that, since there is so much that you have not seen."
          against: "Against you was {{ card.nom }}, the long stretches when you hear nothing. But it {{ deed }}. People who are away think of you in a corridor or halfway through a meal, seldom at a moment when they can say so."
          close: "You can be out of touch for a while without being out of mind. Save up the funniest thing that happens while {{ person.nom }} is away, and swap it for one in return."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably does think of you while away, though in snatches between other things."
          not-yet: "{{ person.nom | capital }} may be too occupied just now to dwell on you, and think of you more on the way back."
          "no": "{{ person.nom | capital }} may have little time to think of you while away, which is no measure of affection."
          lead: "{{ person.nom | capital }} is probably taken up with being away, with you at the back of it all."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for what is already between you, which does not need thinking about every hour in order to stay there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the unfairness of being the one who stays. {{ person.nom | capital }} has other surroundings and another timetable, while you have the usual ones with somebody missing."
          close: "You have more room for missing someone just now, and that need not mean you care more. Plan something of your own for the hour when you feel the absence most, so that you both have news afterwards."
  long-ago:
    signs:
      - "first wife|husband|love, years, remember me, fling, childhood"
      - "decades, old flame, school|college sweetheart, long ago, remember my name, forgotten me, back in the day, still remember, after all this time"
    note: "People from an earlier chapter are seldom forgotten, and come to mind at the most unlikely times."
    counsel: "Ask yourself whether it is the person or that time of your life that you miss, and tell an old friend about it."
    avoid: [failed.strain, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          "yes": "{{ person.nom | capital }} does remember you, by these cards, and thinks of you now and then."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the impression you made. People lose whole months of their lives, and keep one face and something it said."
          against: "Against you was {{ card.nom }}, the time apart, in which hearing nothing feels like being forgotten. But it {{ deed }}. You have been remembering {{ person.obj }} all along, and that has made no sound either."
          close: "You can be remembered without ever being told so. Let yourself believe it, and write down your own favourite moment with {{ they.obj }} while you still have the details."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, past]
          almost: "{{ person.nom | capital }} probably does remember you, though it may take a reminder to bring you to mind."
          not-yet: "You may not find out for a good while whether {{ person.nom }} still thinks of you."
          "no": "{{ person.nom | capital }} may be taken up with other things now, which is different from having forgotten you."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own memory of {{ person.obj }}. It is yours to enjoy, and needs nobody's confirmation."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is everyday life, which piles new days on top of the old ones. Two people can share the same moment, and one will frame it while the other puts it in a drawer."
          close: "The time you had counts, however often {{ they.nom }} may think of it. Tell the story to a friend who has not heard it, and ask yourself what about it you would like more of now."
  as-much:
    signs: ["as much as, me too, can not stop thinking, out of? my head"]
    note: "When someone is much on your mind, it is natural to hope that it goes both ways."
    counsel: "Next time {{ person.nom }} comes to mind, enjoy the thought for a minute, and then go back to your day."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It looks as though you are on {{ person.its }} mind too, and at some inconvenient moments."
          lead: "The thinking seems to go both ways, though {{ person.nom }} may hide it as well as you do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever it was that got you into this state. Moments like that take two people, and the other one went home with a copy."
          against: "Against you was {{ card.nom }}, the lack of evidence. Thoughts do not show, as you know from how little of your own daydreaming does. The card {{ deed }}, and the wondering should ease."
          close: "It is pleasant to be thought of, but only what {{ person.nom }} says and does can tell you more. Enjoy the idea for a minute, and then get back to what you were meant to be doing."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "You are probably on {{ person.its }} mind too, though not quite so many hours of the day."
          not-yet: "It may take {{ person.obj }} a while to catch up with the amount of thinking you are doing."
          "no": "Just now you are probably thinking about {{ person.obj }} more than the other way round."
          lead: "How much you think of {{ person.obj }} tells you about your own heart, and little about any other."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody has got thoroughly into your head, and for all the nuisance it is rather a fine thing to be capable of."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a strong feeling seems as if it must be mutual. Unluckily thoughts do not travel, and you can spend all day with a person who has no idea that you called."
          close: "Five minutes of real conversation will do more than another day of thinking. Say hello to {{ person.obj }} when a natural chance comes, and meanwhile give your mind a job that needs both hands."
  night:
    signs: ["tonight, lying|lie|lies awake, at night, <number> am"]
    note: "This question is always loudest at night, when there is nothing else to drown it out."
    counsel: "For tonight, put the phone across the room, and let the question keep until you have slept."
    avoid: [failed.past]
    failed:
      silence:
        with: support
        why: "A thought makes no sound, so a quiet night proves nothing either way."
        for: "There are people who would be glad of a goodnight from you, and would send one back."
        against: "Silence is harder to bear after dark. A phone that has not lit up begins to seem like a statement."
        close: "End the day with someone who answers. Send one of those people a goodnight, and then turn the phone over."
      haste:
        with: steadiness
        why: "Late in the day, wondering turns easily into wanting to find out."
        for: "You can carry a feeling as far as the morning without acting on it."
        against: "The impulse to send something is strongest at bedtime. Then you have a reply to lie awake for as well."
        close: "Carry it for one more night. Write the message on paper if you must, and see what you think of it at breakfast."
      strain:
        with: warmth
        why: "By bedtime, {{ person.nom }} may be thinking of little but sleep."
        for: "You are fond enough to be thinking of someone else at the end of your own day."
        against: "Tiredness empties one mind and sets another racing. Whatever you miss, you miss it more when you are worn out."
        close: "Let the fondness be enough for tonight. Wish {{ they.obj }} a good night in your head, and have one yourself."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You may well be on {{ person.its }} mind tonight, somewhere between the light going out and sleep."
          lead: "{{ person.nom | capital }} seems likeliest to think of you when the day goes quiet, much as you do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for something you said or did that stuck. Such things wait politely all day, and come back to a person when there is nothing left to look at but the ceiling."
          against: "Against you was {{ card.nom }}, the silence of the phone. At night it feels like an answer, though thinking of somebody makes no sound at all. But it {{ deed }}, and the wondering should ease."
          close: "You can be thought of without having any proof of it tonight. Put the phone out of reach, and if you still want to say something to {{ person.obj }} in the morning, decide then."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          almost: "You probably do cross {{ person.its }} mind, though perhaps not at this very hour."
          not-yet: "There is no knowing tonight whether {{ person.nom }} is thinking of you."
          "no": "{{ person.nom | capital }} is more likely to be sleeping than lying awake tonight, which is no measure of you."
          lead: "Whatever {{ person.nom }} is thinking, the night is making the question louder than it will be tomorrow."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about somebody enough to end the day with them in your thoughts, and that is a good thing to be able to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the late hour. In the dark it seems that a feeling this strong must be reaching the other person, and five minutes later it seems that you are quite forgotten."
          close: "Your feelings will keep until morning, and you will judge them better then. Write what you would like to tell {{ person.obj }} on paper, where it cannot be sent, and let yourself get sleepy."
  ex:
    signs:
      - "ex, broke up, break up, breakup, split"
      - "dumped me, since he|she left, no contact, divorce~, since we ended, we separated, left me"
    note: "Nobody stops thinking of a former love all at once, though remembering is different from wanting to return."
    counsel: "Ask yourself what you would do if you knew that your ex did think of you, and talk that over with a friend."
    avoid: [out.steadiness, failed.strain, failed.ideal]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does still think about you, and more often than you get to hear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the traces you left. There will be a song, a street or a way of making toast that is yours for good, whatever else has changed."
          against: "Against you was {{ card.nom }}, the fear of having been wiped clean away. It {{ deed }}, so that can trouble you less. From outside, remembering somebody looks exactly like forgetting them."
          close: "You are remembered, though that is different from being asked back. Let it be a comfort that needs no reply, and when {{ person.nom }} next comes to mind, allow it a minute and carry on with your day."
      failed:
        - helps: [warmth, support]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably thinks of you now and then, though in passing."
          not-yet: "{{ person.nom | capital }} does not seem to be looking back much at the moment."
          "no": "{{ person.nom | capital }} has not forgotten you, but seems taken up with other things these days."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you had together really happened, and it does not need anybody to keep thinking about it in order to count."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish to see inside an ex's head. When somebody is often on your mind, it feels as if it must be mutual, and any coincidence will do as proof."
          close: "You cannot know what {{ person.nom }} is thinking, but there are people who think of you and say so. Next time you catch yourself wondering, ring one of them and ask for their news."
  now:
    signs:
      - "right now, this minute|second|moment"
      - "rn, at the moment, as we speak, atm, this very, as i type, thinking of|about me now|tonight"
    note: "Nobody can vouch for one particular minute, and it may be the one in which lunch is being decided."
    counsel: "Give the next half-hour to something that needs your whole head, and leave {{ they.obj }} to think of you unobserved."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} may well be thinking of you right now, and if not this minute then very near it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows you turning up in {{ person.its }} thoughts uninvited, in the middle of other things, much as is happening to you now."
          against: "Against you was {{ card.nom }}, the fact that thinking makes no noise. It {{ deed }}, so some sign may come before long. After all, nobody could tell from your face what you have just been asking."
          close: "Being thought of right now does not need you to do anything about it. Enjoy the idea for a moment, turn your phone face down, and finish whatever you were doing when {{ they.nom }} came into your head."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "You have probably crossed {{ person.its }} mind today, if not at this very second."
          not-yet: "{{ person.nom | capital }} seems busy right now, and likelier to think of you in a quiet moment."
          "no": "At this exact moment, {{ person.nom }} is probably thinking about something else."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your own warm feeling, which was strong enough to stop you in the middle of the day and make you ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything else that takes up a head, such as work, traffic and what there is to eat. Even people who are madly in love spend most of their minutes on those."
          close: "What {{ person.nom }} is thinking this minute says very little about what you mean to each other. You may just be missing some company, so give the next half hour to a friend or a walk."
  partner:
    signs: ["my boyfriend|girlfriend|husband|wife|partner"]
    note: "In a couple, being thought of mostly looks like small things saved up to tell you later."
    counsel: "Tell your partner one thing that made you think of them today, and see what you get in return."
    avoid: [failed.past, failed.haste, failed.silence, failed.doubt]
  dreams-of-me:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You may well turn up in {{ person.its }} dreams, and more likely still in the daytime ones."
          lead: "{{ person.nom | capital }} may drift off into thoughts of you more often than you would guess."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having made an impression. An idle mind wanders towards whoever it finds pleasant, and you seem to be a pleasant place to go."
          against: "Against you was {{ card.nom }}, the impossibility of ever seeing inside someone's head. But it {{ deed }}. You know from your own case how thoroughly a person can daydream while appearing to look out of a window."
          close: "You may never hear about the dreams, but daydreaming does leave clues. Notice whether {{ person.nom }} brings up some little thing that you said days ago, since that means it has been thought about since."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "You may drift through {{ person.its }} daydreams now and then, though perhaps not in the starring role."
          not-yet: "It is too soon to say that {{ person.nom }} has reached the stage of dreaming about you."
          "no": "Do not count on {{ person.obj }} dreaming of you, and do not read much into it either way."
          lead: "{{ person.its | capital }} dreams are out of the cards' sight, and would tell you less than a waking conversation."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have someone who is nice to think about, and that brightens a dull hour whether or not it is returned."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling that so much dreaming on your side must be getting through. Sadly it does not, and sleepers dream about their dentists as readily as their sweethearts."
          close: "You have a better chance with {{ person.obj }} awake. Next time you talk, share something funny or ask something real, and give the daydreams some material to work with."
  met-once:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} very likely does remember you, short as the meeting was."
          lead: "You seem to have stayed with {{ person.obj }} as a bright moment, recalled at odd times."
          for: "For you is {{ card.nom }}, which {{ deed }}. A spark of that sort usually takes two. Most days are so like each other that a few good minutes with a stranger stand out for a long while."
          against: "Against you was {{ card.nom }}, the thought that it was nothing to the other person. You have no way of hearing otherwise, and they may be assuming the same about you. But it {{ deed }}, and you can trust your impression."
          close: "A meeting can matter to two people even if it never gets a sequel. Write down the bit that made you smile, and if your paths do cross, remind {{ person.obj }} where you met."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} would probably remember you with a little prompting, if not by name."
          not-yet: "There is no telling whether {{ person.nom }} remembers you unless you happen to meet again."
          "no": "{{ person.nom | capital }} may not be thinking of that meeting as you are, which takes nothing from it."
          lead: "For {{ person.obj }} it may have been one pleasant moment in a full day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can strike up something real with a stranger in very little time, and that gift goes everywhere with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the replays. By now you have spent much longer with the memory than you did with the person, and it has had time to grow."
          close: "The moment was real, whether or not {{ person.nom }} has kept it. Think what you were doing that made you so easy to talk to, and do a little of that the next time you are out."
  who:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          "yes": "Someone is thinking of you, and more fondly than they have let on."
          lead: "You seem to be on the mind of someone you already know, who keeps meaning to get in touch."
          who: "The person thinking of you looks to be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who is reminded of you by everyday things, a song, say, or a joke you would have liked."
          against: "The reason you have not heard is {{ card.nom }}, their worry that a message would seem out of the blue. It {{ deed }}, so that shyness may be wearing off."
          close: "Whoever is thinking of you probably needs only an excuse to say so. No card can spell a name, but a face may have come to mind as you read this. If it is a friend's, send a hello."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "Someone probably is thinking of you, though they may not get round to saying so."
          not-yet: "It may be a while before you learn who has been thinking of you."
          "no": "No secret admirer shows today, and anyone thinking of you is more likely an old friend."
          lead: "Whoever is thinking of you is keeping it to themselves, and may be someone you have not seen lately."
          who: "If anyone has you on their mind just now, it is {{ kind }}."
          for: "You have {{ card.nom }}, which {{ deed }}. It stands for the kindnesses you have done and forgotten, which people remember for years."
          against: "What hides them from you is {{ card.nom }}, which {{ deed }}. People think of each other at bus stops and over the washing-up, mean to write, and don't. From where you sit, that feels just like not being thought of."
          close: "A silent phone is a poor guide to who remembers you kindly. Pick a friend who crossed your own mind today and tell them so. You may hear that it was mutual."
  still:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does still think about you, and more often than you would guess."
          lead: "You still cross {{ person.its }} mind at odd moments, and mostly with fondness."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you left things behind: a turn of phrase, a song, an opinion about some film. {{ person.nom | capital }} can hardly run into those without running into you."
          against: "{{ card.nom }} is the silence that made you feel forgotten, but it {{ deed }}. Consider how often you have thought of {{ person.obj }} lately, and how little of that could be seen from outside."
          close: "Things can fade between two people while the memory stays warm. A thought may never become a message, so take it simply as a sign that you mattered, and play something tonight that you both liked."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably does still think of you, though in passing more than at length."
          not-yet: "{{ person.nom | capital }} may be too taken up with the present to think back to you just now."
          "no": "{{ person.nom | capital }} may not think of you as often these days, which is different from forgetting you."
          lead: "You seem to be an occasional thought for {{ person.obj }} now, brought on by a place or a song."
          for: "{{ card.nom }}, which {{ deed }}, shows how well you keep people. Underneath, you may be asking whether it mattered to {{ person.obj }} too, and what was real then stays real."
          against: "Against you is {{ card.nom }}, which {{ deed }}: time, and the way days fill up. Thinking of a person is partly habit, and with fewer reminders the habit wears off. It seldom does so at the same speed for both."
          close: "How often {{ person.nom }} thinks of you now is a poor measure of what you meant. Notice the hour when you wonder most, and put a walk or a call to a friend there."
  doing-now:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is probably doing something very ordinary, and may well think of you in the middle of it."
          lead: "At a guess, {{ person.nom }} is busy with something ordinary, and you drift to mind now and then."
          for: "{{ card.nom }}, which {{ deed }}, is no window, but it has a homely look. It suggests food, a screen and a job being put off, the kind of hour in which thoughts wander your way."
          against: "Against you was {{ card.nom }}, the feeling that whatever happens out of your sight must be more exciting. It {{ deed }}, so let the picture be a dull one. Very few people are having the time we imagine for them."
          close: "You are probably missing nothing except {{ person.its }} company. Go and do something enjoyable with the next hour, so that if anyone asks what you have been up to, you have the better answer."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably occupied just now, and more likely to think of you later on."
          not-yet: "What {{ person.nom }} is up to will have to wait until you hear it first hand."
          "no": "The cards cannot see what {{ person.nom }} is doing, but it may have little to do with you."
          lead: "The best guess is that {{ person.nom }} is absorbed in everyday things, with no idea that you are wondering."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is plain fondness: you have to care a good deal about a person to be curious about their dinner."
          against: "{{ card.nom }}, which {{ deed }}, is the blank where {{ person.its }} day should be. You can fill it with anything, and the mind seldom picks laundry. A little green dot on a screen only gives you more to guess about."
          close: "Missing {{ person.obj }} is natural, but picturing the scene will bring you no closer. Put the phone on charge in another room, and start something that needs both hands."
  why-viewing:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You do seem to be on {{ person.its }} mind, and all that viewing looks like real curiosity."
          lead: "{{ person.nom | capital }} probably keeps looking at your posts because it is a way of seeing you without having to say anything."
          for: "For you is {{ card.nom }}, which {{ deed }}: repeated attention. One view can be a slip of the thumb, but people skip what bores them, and you are not being skipped."
          against: "Against you was {{ card.nom }}, the frustration of being watched and never spoken to. But it {{ deed }}, and you may get more than a name on a list. Looking is popular because it is the only move that cannot be turned down."
          close: "Take the views as a sign that you are thought of, and let anything more be said in words. Post what you would have posted anyway, and if you are on easy terms with {{ person.obj }}, a plain hello is allowed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "You probably do cross {{ person.its }} mind with each view, though perhaps only for a moment."
          not-yet: "It is too soon to say that {{ person.its }} views mean anything more than curiosity."
          "no": "Do not take {{ person.its }} views as proof that you are much on {{ they.its }} mind."
          lead: "{{ person.nom | capital }} may be viewing your posts from habit or mild curiosity, more than to tell you something."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell that looking is not the same as getting in touch, or you would not be asking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a view costs so little. Longing and waiting for a kettle leave exactly the same mark on the list. Meanwhile you can find yourself posting for an audience of one, and checking that it came."
          close: "Save your attention for something that takes {{ person.obj }} some effort, such as a message. Go three days without opening the list of viewers, and see whether you miss anything."
  ever:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You do cross {{ person.its }} mind, and probably more often than you would guess."
          lead: "{{ person.nom | capital }} seems to think of you at odd moments, set off by ordinary things."
          for: "For you is {{ card.nom }}, which {{ deed }}: the traces that you leave without meaning to. A song, a phrase of yours or a stranger in a similar coat is all that it takes."
          against: "Against you was {{ card.nom }}, the lack of any sign. But it {{ deed }}, and you need not take the quiet for forgetting. Count how often you have thought of {{ person.obj }} this week, and how many of those times you mentioned it."
          close: "You can be in {{ person.its }} thoughts and never hear a word about it. Let that be a comfort for today, and send a line to some friend who has no idea that you think of them."
      failed:
        - helps: [warmth, support]
          hinders: [silence, ideal]
          almost: "You probably do cross {{ person.its }} mind now and then, though less often than the other way round."
          not-yet: "There is no sign yet of how often {{ person.nom }} thinks of you, which is not the same as never."
          "no": "Do not count on being in {{ person.its }} thoughts as much as you hope, though people are seldom simply forgotten."
          lead: "{{ person.nom | capital }} may think of you in passing, in the gaps of a life that is full of other things."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep people in mind, and that is a large part of what makes someone good to love."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a thought that is never spoken does not reach you. Even if {{ person.nom }} had one at ten past three today, your afternoon was just the same. And being remembered occasionally is very little to be hoping for."
          close: "You deserve to be thought of by people who let you know it. When you next start wondering about {{ person.obj }}, look at who last messaged you for no reason, and answer them."
out:
  warmth:
    with: silence
    why: "What brings you to {{ person.its }} mind is the memory of feeling good in your company."
    for: "Your warmth stays with people. {{ they.nom | capitalize }} may well remember small kindnesses that you have forgotten."
    against: "Any shyness about saying so is easing, and it would take little now for {{ they.obj }} to mention it."
    close: "So those fond thoughts may yet be put into words. If you hear from {{ they.obj }}, answer as warmly as you feel."
  openness:
    with: doubt
    why: "Small, unexpected things remind {{ person.obj }} of you."
    for: "You are interested in so many things that plenty of them have become linked with you. A joke or a tune can be enough."
    against: "Any suspicion that all the thinking is on your side should lift, and you will need less proof."
    close: "So there is no need to keep wondering, or to remind {{ they.obj }} yourself. Go and enjoy one of those interests today, and give it your whole attention."
  steadiness:
    with: strain
    why: "The thought of you is a comfort to {{ person.obj }} at the end of a long day."
    for: "You are a steady, calming person, and people like that come to mind whenever there is a quiet moment."
    against: "Whatever has been keeping {{ they.obj }} busy should let up, which leaves more time for pleasant thoughts."
    close: "So you need do nothing special to be remembered. Carry on with your own week, and let any word come in its own time."
failed:
  silence:
    with: support
    why: "Any thought that {{ person.nom }} has of you is going unspoken, so it never reaches you."
    for: "You have people who think of you and tell you so, without your having to wonder."
    against: "When nothing is said, a fond thought looks exactly like no thought at all. You could watch the phone all evening and be none the wiser."
    close: "So spend your attention on the people who do tell you. Think who last got in touch just to see how you were, and return the favour today."
  strain:
    with: warmth
    why: "Everyday worries may be taking up much of {{ person.its }} attention."
    for: "You are warm-hearted enough to hope that {{ they.nom }} had a good day, even if you played no part in it."
    against: "A tired, busy mind deals with urgent things first and leaves the pleasant ones for later. From where you are, that can feel like being forgotten."
    close: "So think kindly of {{ they.obj }}, and try not to take a busy spell personally. Wish {{ they.obj }} well, then get on with something of your own."
  doubt:
    with: clarity
    why: "Nobody can read {{ person.its }} mind, and small clues make a poor substitute."
    for: "You have a clear head, and you can tell something {{ they.nom }} did from something that merely happened."
    against: "When you are unsure, a song or a dream can feel like a message. It cheers you for a few minutes, and then you need another sign to confirm the first."
    close: "With your clear head, you can leave coincidences out of it. List only what {{ they.nom }} actually said or did lately, even if the list is short."
  ideal:
    with: openness
    why: "It is natural to hope for more of someone's thoughts than anyone can give."
    for: "You have a lively mind, with plenty in it besides this question."
    against: "It is tempting to picture {{ person.obj }} thinking of you all day long. Real thoughts come and go between errands, even the fond ones."
    close: "So give your own mind something else to enjoy. Start a book or a series tonight that has nothing to do with {{ they.obj }}."
  haste:
    with: steadiness
    why: "The wish to be thought of can turn into an urge to remind {{ person.obj }} that you exist."
    for: "You have staying power, and can carry a feeling all day without acting on it."
    against: "In an impatient moment, you might send something purely to be noticed. It would get a second of {{ they.its }} attention and cost you an hour of waiting for a reply."
    close: "You have the patience to let that moment pass. When the urge comes, finish whatever you are doing first, and see whether you still want to write."
  past:
    with: openness
    why: "Any thoughts that {{ person.nom }} has of you may be more memory than plan."
    for: "You are open to new things, and there is more to your life than the part that {{ they.nom }} saw."
    against: "It is easy to keep going over old moments, wondering whether {{ they.nom }} might remember them too. That makes you wistful without bringing {{ they.obj }} any nearer."
    close: "So give something new the time that you would spend looking back. Try one thing this week that you have never done before, however small."
