# Whether to give someone space, or stop chasing. No answer urges pursuit, and a request for space is always to be honoured.
doing: "giving someone space"
"yes": "The cards are in favour of giving {{ person.obj }} some space."
almost: "Give {{ person.obj }} space, and be clear with yourself about what that means."
not-yet: "Ease off gently, without making a big decision of it yet."
"no": "The cards doubt that space alone will settle this, though pressing would not help either."
advice: "Let your last message be enough, and make plans of your own."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, haste]
      "yes": "Give {{ person.obj }} some space. It looks like the kindest thing for you both."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you care enough to think about what the other person needs. People often find it easier to talk once nobody is waiting for them to."
      against: "Against you was {{ card.nom }}, the fear that if you go quiet you will be forgotten. It {{ deed }}, and that fear should ease. Nobody forgets a person in a week or two."
      close: "You can give {{ person.obj }} space without caring any less. Leave the next move to {{ they.obj }}, and make some plans of your own, especially for the times when you would usually reach for the phone."
  failed:
    - helps: [warmth, openness]
      hinders: [silence, doubt]
      almost: "Give {{ person.obj }} space, but make sure that it will not be taken for sulking."
      not-yet: "Before you pull right back, find out whether space is what {{ person.nom }} wants."
      "no": "Going silent is unlikely to fix things with {{ person.obj }}, though pushing would not help either."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your good intentions. You do not want to crowd anybody, and you are willing to step back."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that silence is easy to misread. You may mean “take your time”, and it may come across as “I am cross with you”."
      close: "Space works best when you both know that it is kindly meant. If {{ person.nom }} has asked for it, or has stopped answering, simply give it. Otherwise say once that you are around if wanted, and leave it there."
    - helps: [clarity, steadiness]
      hinders: [ideal, strain]
      almost: "Give {{ person.obj }} space, but do it for your own peace of mind too."
      not-yet: "Giving {{ person.obj }} space may not bring you closer for a while, so do not watch for results."
      "no": "Do not pull back just to get a reaction from {{ person.obj }}, and do not chase either."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can see that more effort is not the answer, and that is a hard thing to admit."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that backing off will make someone come running. Then you spend every quiet day checking whether it has worked, and get no rest at all."
      close: "You cannot control what {{ person.nom }} does with the space, but you can have a rest yourself. Give one evening this week to somebody who is easy to be with, and leave your phone in your coat."
details:
  asked:
    signs: ["asked for _? space|time, needs|wants|need|wanted some? space|time, leave him|her|them alone & said|told|asked, blocked me, told|asked me to stop|back, told|asked me not to"]
    warning: "When someone asks for space, the answer is to give it, whatever the cards show."
    note: "The not knowing is hard, so lean on your friends meanwhile, and let the next message come from the other side."
  no-contact:
    signs: ["day|week <number> & no contact, no contact & itching|tempted|struggling, keep|stay|continue no contact"]
    "yes": "The cards are in favour of keeping up the no contact."
    almost: "Keep the silence going, one day at a time."
    not-yet: "Give the silence longer before you decide anything."
    "no": "Silence alone may not settle your feelings, but a message is unlikely to either."
    note: "The itch to write comes in waves, and each passes whether or not you act on it."
    counsel: "Put whatever you want to say in a note that you do not send, and count one more day tomorrow."
    avoid: [out.warmth, failed.silence, failed.strain, failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          "yes": "Stick with no contact{% if known %} with {{ person.obj }}{% endif %}. The quiet should do you more good than a message would."
          for: "For you is {{ card.nom }}, which {{ deed }}. Every day that you do not write is a day without waiting for a reply, and you will start to get your own thoughts back."
          against: "Against you was {{ card.nom }}, the itch to text, which usually turns up late at night with an excellent excuse. But it {{ deed }}, so the urges should come further apart."
          close: "No contact only has to be managed an evening at a time. Move the chat with {% if known %}{{ person.obj }}{% else %}them{% endif %} out of sight, and ask a friend if you can send them the messages instead. Most will look quite different by breakfast."
      failed:
        - helps: [steadiness, support]
          hinders: [past, ideal]
          almost: "No contact{% if known %} with {{ person.obj }}{% endif %} is a good idea, once you have something to fill the gap."
          not-yet: "No contact{% if known %} with {{ person.obj }}{% endif %} may take longer to help than you hoped, so hold the message for now."
          "no": "Do not count on no contact to change {% if known %}{{ person.its }}{% else %}anyone's{% endif %} mind, though a message is unlikely to either."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that you need some peace, and that is hard to admit while you miss someone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hope that your silence is being noticed. Then no contact becomes another way of thinking about {{ they.obj }} all day, with a tally to keep as well."
          close: "The break will help more when it is for your own sake. Work out the hour when you most want to message, and arrange something else for it, preferably with a friend and with your phone in a bag."
  always-asking:
    signs:
      - "stop asking|inviting|organising|organizing, being the organiser|organizer|planner"
      - "pestering ... for plans, always ... make|making|makes the? plans, stop suggesting|planning|arranging, stop making plans, one who organises|organizes|plans|invites|arranges, i always invite|organise|organize|plan|suggest"
    note: "It is tiring to be the one who always proposes things, and fair to want a turn at being asked."
    counsel: "Say once that the next plan is somebody else's to make, and then leave the space in your diary for your own use."
    avoid: [failed.haste, failed.silence, out.warmth]
    unless: ["stop asking what|why|how|about|if|questions, stop asking him|her|them what|why|how|about|if"]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "Stop doing the asking for a while, and let {{ person.obj }} have a turn."
          for: "{{ card.nom }}, which {{ deed }}, favours a rest. It stands for all the invitations you have already made. Nobody can be in any doubt that you would like to meet."
          against: "Against you was {{ card.nom }}, the fear that nothing will happen unless you arrange it. But it {{ deed }}, and you can afford to find out. People seldom pick up a job while someone else is doing it so well."
          close: "You have done your share, and it is fair to want to be asked. Tell {{ person.obj }} warmly, “You pick the next one, I'd love to come,” and then leave the diary alone."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "Stop doing the asking, once you have told {{ person.obj }} that you would like to be asked."
          not-yet: "Before you stop asking, let {{ person.obj }} know that it has been wearing you down."
          "no": "Do not just go quiet as a test, because {{ person.nom }} may not know it is one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one who makes things happen, and you have every right to be tired of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a silence that only you understand. You would be counting the weeks and getting more hurt, while at the other end it merely looks as if you are busy."
          close: "You will get a fairer answer if you say why you are stepping back. Tell {{ person.obj }} once that the next plan is not yours to make, and give your free evenings to people who say yes."
  quarrel:
    signs: ["fight, argu*, row, fell out, mad|angry at|with me, cool off|down"]
    note: "After a quarrel, people cool at different speeds, and the slower one is not necessarily the angrier."
    counsel: "Say once that you are willing to talk about the argument, and leave it to {{ they.obj }} to pick the moment."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          "yes": "Give {{ person.obj }} some time to cool off, because this quarrel will mend better for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a bond that can stand a day or two of quiet. Tempers go down by themselves, so long as nobody keeps lifting the lid to check."
          against: "Against you was {{ card.nom }}, the itch to fix it this minute. But it {{ deed }}. People cool at different speeds, and the slower one is not necessarily the angrier."
          close: "Leaving {{ person.obj }} in peace is a way of looking after things too. Let the last thing you sent be enough for now, and take your own nerves for a walk or to a friend."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, strain]
          almost: "Give {{ person.obj }} space, once it is clear that you are willing to talk later."
          not-yet: "Before you go quiet on {{ person.obj }}, be sure that it is to cool things and not to win."
          "no": "Do not make it a cold silence with {{ person.obj }}, though any request for space should be honoured."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that more words just now might make things worse, and that is hard to see in the middle of a quarrel."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how alike space and sulking look from the other side. Each of you may think that you are being patient, and that the other is being stubborn."
          close: "Space works best when it is known to be friendly. Unless you have said so already or been asked not to write, tell {{ person.obj }} once, “I'm here when you want to talk.” Then leave it."
  burdened:
    signs: ["stress*, griev*, died, funeral, exams, going through, a lot on, busy, depress*, overwhelm*"]
    note: "Someone with a lot to carry may have no strength for replying, and still be glad to know that you are there."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "Give {{ person.obj }} some space while there is so much going on, and say that you are there."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see how much this person is carrying. When somebody is stretched that far, even a kind “how are you?” becomes one more thing to answer."
          against: "Against you was {{ card.nom }}, the fear that stepping back will look like not caring. Short replies are hard not to take to heart, even when you know the reason. But it {{ deed }}, and the quiet should get easier to bear."
          close: "You can give {{ person.obj }} room and still be a comfort. Send one warm message that ends with “no need to reply”, and mean it. People remember who made a hard time lighter."
      failed:
        - helps: [warmth, support]
          hinders: [silence, strain]
          almost: "Give {{ person.obj }} some room, but first say why, so that it does not look like hurt feelings."
          not-yet: "Before you back right off, ask {{ person.obj }} once whether space or practical help would be more welcome."
          "no": "Ease off, but do not vanish on {{ person.obj }} altogether unless you have been asked to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that this person is at full stretch, and you are willing to put your own wishes second for a while."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a silence that nobody explained. Someone with too much on can read it as one more person they have let down, and then feel too guilty to get in touch."
          close: "Your tact will help only if {{ person.nom }} knows that it is tact. Offer one practical thing that is easy to refuse, say that quiet is fine too, and go by the answer."
  child:
    signs: ["my _? son|daughter|teen|teenager"]
    note: "With your own child, space works best with the door plainly open, and ordinary things like meals still on offer."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "Give {% if known %}{{ person.obj }}{% else %}your child{% endif %} a little more room, and you may well be told more than you are now."
          for: "For you is {{ card.nom }}, which {{ deed }}: all the years of being there. Children pull away most freely from a parent they are sure of, which is a compliment, if not a very enjoyable one."
          against: "Against you was {{ card.nom }}, the worry that if you stop asking you will stop knowing. But it {{ deed }}, so the quiet should get easier to bear."
          close: "Your child can feel loved without being asked so many questions. Swap the next check-in for something that needs no answer, like a funny photo or a favourite snack. When {% if known %}{{ person.nom }} does{% else %}they do{% endif %} start talking, however badly timed it is, listen."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "Give {% if known %}{{ person.obj }}{% else %}your child{% endif %} more space, but first agree on how you will stay in touch."
          not-yet: "Before you back off, ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} what sort of space would help."
          "no": "Do not back off from {% if known %}{{ person.obj }}{% else %}your child{% endif %} all at once, or it may look as if you are hurt."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to change how you show your love as your child grows, and that is among the harder parts of the job."
          against: "Against you is {{ card.nom }}, which {{ deed }}: worry, which does not stop when the questions do. You could hold your tongue for a week and then ask everything at once. Meanwhile a sudden silence may be taken for a sulk."
          close: "It will be easier to ease off if you know when you will next talk. Let {% if known %}{{ person.obj }}{% else %}your child{% endif %} pick a regular call, walk or meal, and make it clear that real trouble can come to you at any hour."
  chasing:
    signs:
      - "chas*, always the one, text~|message~ first, double text*, all the effort, initiat*"
      - "let him|her come to me, match his|her energy, triple text*, sent ... messages|texts & nothing|no, stop reaching out, reach~ out first, stop running after, one sided, call~ first, stop pursuing, all the work"
    "yes": "The cards are in favour of leaving the next move to {{ person.obj }}."
    almost: "Stop making the running, and decide what you will do with the quiet."
    not-yet: "Ease off gently, without making a big decision of it yet."
    "no": "The cards doubt that stepping back will change much, but chasing would not either."
    note: "While you do all the reaching, you cannot find out what would be offered freely."
    counsel: "Leave the next first message to {{ they.obj }}, and fill the week with people who seek you out."
    failed:
      doubt:
        with: support
        why: "Stopping is hard because of what you might find out."
        for: "You have people who get in touch without being prompted, and they are a useful reminder of how that feels."
        against: "Uncertainty will make every quiet hour look like an answer. That is when one more message starts to seem harmless."
        close: "So have company while you wait to see. Leave the first move to {{ they.obj }} for a week, and text a friend whenever your thumb itches."
      ideal:
        with: clarity
        why: "Going quiet can show you someone's interest, but it cannot create any."
        for: "You know what you want, which is to be sought out some of the time."
        against: "The hope is that {{ they.nom }} will notice at once and come running. Watching the phone for that is as tiring as the chasing was."
        close: "So ease off for your own sake. Decide what a fair share of the effort would look like, and see after a fortnight whether you are getting it."
      others:
        with: steadiness
        why: "Only half of this was ever yours to do."
        for: "You can keep your own week going, with or without a message in it."
        against: "The next move is somebody else's. {{ they.nom | capitalize }} may step forward or may not, and neither would be a measure of your worth."
        close: "So keep steadily to your half. Answer warmly if {{ they.nom }} should write, and make weekend plans that do not depend on it."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "Stop chasing, and let {{ person.obj }} come to you for a change."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for self-respect. You have shown your interest clearly, so nothing can be lost now through its not being known."
          against: "Against you was {{ card.nom }}, the fear that if you stop, it all stops. It {{ deed }}, so you look able to sit through a quiet day or two. While you always go first, nobody else gets the chance."
          close: "You can only find out what {{ person.nom }} would offer freely by leaving room for it. Let the next message be theirs, make no announcement, and fill the week with people who ring you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, strain]
          almost: "Stop chasing {{ person.obj }}, once you are ready to accept whatever the quiet tells you."
          not-yet: "Do not chase {{ person.obj }} and do not stage a silence either, until you know what you want."
          "no": "Going quiet as a tactic is unlikely to draw {{ person.obj }} in, and chasing will not do it either."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that the effort is uneven, and you are right to want it shared."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that silence will work like a charm. Not texting, while counting the hours since you last texted, takes up just as much of your day as chasing did."
          close: "Ease off for your own sake, whether or not {{ person.nom }} notices. Give about as much as you get, and put the effort you save into an evening with somebody who meets you halfway."
  tactic:
    signs: ["miss me, come back, come running, hard to get"]
    note: "Space given in order to be missed is still a kind of waiting, so take it for your own sake too."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "Do pull back from {{ person.obj }} a little, but for your own rest more than for the effect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the time you would get back. Keeping something going takes a lot of drafting and checking, and you could do with an evening off."
          against: "Against you was {{ card.nom }}, the fear that it will all stop if you do. But it {{ deed }}. Whether you are missed or not, you will know more than chasing could ever have told you."
          close: "Stepping back is worth it even if it never makes {{ person.obj }} chase you. Stop starting the conversations for a week, answer normally if you are spoken to, and make some plans of your own."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, ideal]
          almost: "Ease off with {{ person.obj }}, but first be sure that you could bear it going unnoticed."
          not-yet: "Hold off giving {{ person.obj }} the silent treatment until you know what you want from it."
          "no": "Do not ignore {{ person.obj }} as a way of being chased, because it seldom works for long."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to be wanted without doing all the work, and that is a perfectly fair wish."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that ignoring someone on purpose is a full-time job. You think about them more than ever, while from their side it may simply look as though you have lost interest."
          close: "You can stop chasing {{ person.obj }} without putting on a show of coldness. Do only as much as you feel like, stay friendly, and give the spare attention to people who return it."
  quiet:
    signs: ["distant, quiet, cold, pull* away, on read, not replied|replying|answering, dry, withdrawn"]
    note: "Quiet has many causes, and a good number of them have nothing to do with you."
    unless: ["go quiet, i pull away"]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "Give {{ person.obj }} some room. The quiet is likelier to end when nobody is trying to end it."
          for: "For you is {{ card.nom }}, which {{ deed }}: care that can wait. Some people have to go off by themselves to find out what is the matter, and they come back more easily when they are not followed."
          against: "Against you was {{ card.nom }}, the worry that the silence must be about you. It {{ deed }}, so you should find it easier to stop reading into every short answer."
          close: "Space feels kind when it comes with a word first. Tell {{ person.obj }}, “You seem quiet. I'm here if you want me.” Then get on with your own day, and stay easy to find."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "Give {{ person.obj }} space, but first say that you have noticed the quiet and that you care."
          not-yet: "Before you step back, ask {{ person.obj }} once whether space is what would help."
          "no": "Do not answer {{ person.its }} silence by going silent yourself without a word."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the change, and you are trying to be considerate about it even though it is lonely for you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: not knowing what the quiet means. It could be tiredness, a private worry or something between you. If you simply withdraw too, there will be two people each deciding that the other wants to be left alone."
          close: "A gentle question will save you a great deal of guessing. Ask {{ person.obj }}, “Would you like company, or a bit of room?” If the answer is room, or there is no answer, give it."
  they-asked:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "Give {{ person.obj }} the space that was asked for, all of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking someone at their word. For once you do not have to guess what would be kind, because you have been told."
          against: "Against you was {{ card.nom }}, the fear that keeping away will look like not caring. It cannot, when it is what was requested. The card {{ deed }}, and the itch to check in should ease after the first few days."
          close: "Leaving {{ person.obj }} in peace is the most caring thing on offer, even though it feels like doing nothing. Put what you want to say in a notebook, and make a plan for the hour you find hardest."
      failed:
        - helps: [warmth, support]
          hinders: [haste, doubt]
          almost: "Do give {{ person.obj }} the space, and line up some company for yourself to make it easier."
          not-yet: "Keep giving {{ person.obj }} the space that was asked for, and expect it to feel long."
          "no": "Half measures will not do, since {{ person.nom }} asked for space and even a friendly check-in takes some away."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You heard the request, and you care enough to want to get this right although it hurts."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the very good reason for an exception. One will occur to you most evenings, something funny you saw or a thing you forgot to explain. At the other end it would all feel like not being listened to."
          close: "The way to show {{ person.obj }} that you care is to let the space stay empty. Ask a friend to be the one you message when the urge comes, and leave it to the other side to say when."
  too-intense:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          "yes": "Ease off a little and give {{ person.obj }} some room, without going cold."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a liking that can afford to slow down. Being keen is no crime, and it is all the nicer when there has been time to miss it."
          against: "Against you was {{ card.nom }}, the fear that if you stop pedalling, the whole thing will fall over. But it {{ deed }}. You cannot find out what {{ person.nom }} would do unprompted until there is a gap to do it in."
          close: "You can keep all the warmth and just lower the pace. Put two things of your own back in the week, and let the next message or plan come from the other side."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          almost: "Give {{ person.obj }} more room, but do it gently and not all at once."
          not-yet: "Before you pull right back, ask {{ person.obj }} what pace would feel comfortable, and honour the answer."
          "no": "Do not swing from full on to silent with {{ person.obj }}, though any wish for space comes first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that the pace may be a lot, and you care how it feels to someone else. People who really are too much seldom wonder."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for embarrassment, which always overcorrects. Go from constant to nothing overnight and {{ person.nom }} gets a second puzzle, while you are thinking about it all just as much."
          close: "What you need is a steadier pace that you can both enjoy. Match what you get from {{ person.obj }} for a week or two, and spend the spare evenings with friends you have been neglecting."
  hold-back:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "It is fair to stop acting like a partner while {{ person.nom }} will not commit to being one."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you want, and you have noticed that you are doing the whole job without the title. Your time and affection are yours to give or keep."
          against: "Against you was {{ card.nom }}, the fear that if you offer less, {{ they.nom }} might drift off. But it {{ deed }}, and you may be readier to find out than you were."
          close: "Pulling back will feel steadier if you do it for your own comfort and say why. Tell {{ person.obj }}, “I keep some things for a relationship,” and take back an evening for yourself."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "You can pull back from {{ person.obj }}, but first say plainly that you want commitment."
          not-yet: "Before you pull back from {{ person.obj }} to get an answer, work out what you want for yourself."
          "no": "Do not pull back as a way of making {{ person.obj }} commit, though you can always stop for your own sake."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been generous, and it is reasonable to want a real relationship to go with it. You owe none of what you give."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that being missed will do the asking for you. It might bring a burst of attention, just enough to get things back as they were, with no more commitment than before."
          close: "Give only what you would be glad to give if nothing ever changed. Decide what that is, then tell {{ person.obj }} what you are looking for, in a sentence that cannot be taken as a joke."
out:
  steadiness:
    with: haste
    why: "People find it easier to come closer when nobody is pulling."
    for: "You are steady enough to leave a silence alone, and to keep your own days going while it lasts."
    against: "The urge to fix everything at once is easing. You can feel like sending another message now, and notice the feeling pass."
    close: "So let your calm do the work for a while. Leave the next few days free of messages, and put two plans of your own in them."
  warmth:
    with: doubt
    why: "Giving someone room can be a way of caring for them."
    for: "You can step back kindly, without sulking or making a point, and that feels quite different to the person on the other end."
    against: "The fear that you will be forgotten is fading. Whatever is real between you does not need topping up every hour."
    close: "So make it a friendly quiet. Let your last kind word stand, and answer warmly if one comes back."
  openness:
    with: strain
    why: "The space would be yours as well."
    for: "You have interests and people of your own, and they would be glad of a little more of you."
    against: "The effort of watching and wondering is starting to let up. You are noticing how much of the day it had been taking."
    close: "So use the room that you are giving. Go back to one thing that you have been neglecting, and leave your phone in your bag."
failed:
  doubt:
    with: support
    why: "Stepping back is hardest when you do not know where you stand."
    for: "You have people who can give you the reassurance and company that you are missing, and who will not tire of the subject at once."
    against: "In a silence, the imagination supplies the worst explanation. By the third day, one more message seems the only way to get any peace."
    close: "So take the worry somewhere that it will be answered. Choose a friend to text whenever you want to check in."
  silence:
    with: clarity
    why: "Space can give a problem air, but it cannot talk it through."
    for: "You can put what you need into a few plain words, and keep them until there is a willing listener."
    against: "When nothing is said on either side, each person may take the quiet for coldness. The original trouble is then still there, with a misunderstanding on top."
    close: "So step back, but know what you will want to say. Write it in two sentences, and save them for when {{ they.nom }} can listen."
  haste:
    with: steadiness
    why: "A little space can feel much longer to the person giving it."
    for: "You have more patience than you feel just now, and it grows with every evening that you get through."
    against: "After two days it seems that surely enough time has passed. But asking whether someone has had enough space starts the clock again."
    close: "So go by the calendar, and leave your nerves out of it. Mark a day next week, and decide nothing until it comes."
  ideal:
    with: clarity
    why: "It is tempting to treat stepping back as a way of bringing someone running."
    for: "You are honest about your own motives, and can tell giving room from setting a test."
    against: "If the quiet is meant to produce a result, you will spend it watching for one. The other person does not know the rules, and can only fail."
    close: "So do it only for reasons that hold either way. Write down what you would gain from a quiet week, even if nothing came of it."
  others:
    with: openness
    why: "What happens in the space is up to the other person."
    for: "You can allow for more than one outcome, and there is plenty in your life that does not hang on this one."
    against: "No amount of getting it right will make somebody else's mind up. It is easy to believe that the perfect length of silence exists, and to blame yourself for missing it."
    close: "So turn to the part that is yours. Plan a weekend that you would enjoy with or without a message."
  strain:
    with: warmth
    why: "Being considerate of someone else's needs can leave little room for yours."
    for: "You are generous with people, and some of that generosity is due to yourself."
    against: "Holding back is tiring when it has no end in sight. You can become so good at asking for nothing that nobody notices what it costs."
    close: "So give the room, and count your own needs too. Decide privately how long you can comfortably go on like this, and tell a friend."
