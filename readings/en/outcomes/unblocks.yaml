# Whether somebody will unblock the asker. The reason for the block is not known, and getting round it is never advised.
"yes": "{{ person.nom | capitalize }} looks likely to unblock you without being asked."
almost: "{{ person.nom | capitalize }} may well unblock you, though talking again could take longer."
not-yet: "{{ person.nom | capitalize }} seems to want the distance for a while longer."
"no": "As things stand, the cards do not see {{ person.obj }} lifting the block."
dated: "{{ person.nom | capitalize }} may lift the block {{ time }}."
early: "{{ person.nom | capitalize }} may begin to feel less strongly about it {{ time }}."
undated: "No date shows for the block to be lifted."
open:
  why:
    out: "A block is usually a way of getting some quiet, more than a judgement on you."
    failed: "Only {{ person.nom }} knows the reason, and it may have as much to do with {{ they.obj }} as with you."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [strain, silence]
      "yes": "{{ person.nom | capital }} may unblock you in time, though only by choice and without being asked."
      lead: "The block means that {{ person.nom }} wants no contact, and only {{ they.nom }} can say whether that will change."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for respect. Leaving somebody in peace feels like doing nothing, but it is a real kindness, and it gives you a rest as well."
      against: "Against you was {{ card.nom }}, whatever feeling made {{ person.obj }} press the button. It {{ deed }}, and that feeling may be cooling. Most moods do not last as long as the setting."
      close: "Whether or not the block lifts, the thing to do is leave it alone. Send nothing through friends or other accounts, and move the chat out of sight so that you are not forever looking at it."
  failed:
    - helps: [steadiness, support]
      hinders: [silence, others]
      almost: "{{ person.nom | capital }} may unblock you eventually, though that might not mean wanting to talk."
      not-yet: "{{ person.nom | capital }} does not look ready to unblock you yet."
      "no": "As things stand, the cards do not expect {{ person.obj }} to unblock you."
      lead: "The block means that {{ person.nom }} wants distance for now, and the cards cannot say for how long."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people you can still reach, who are glad to see your name come up on their phones."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is a silence that only {{ person.nom }} can end. The hard part is having no right of reply, so that you go on composing one in the shower."
      close: "You cannot have that conversation, but you do not have to keep it all to yourself. Tell a friend what you wish you could say, with nothing to be passed on, and leave the block as it is."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Where there has been fear or harm, the cards will not hope for more contact."
    note: "It is common to miss someone who hurt you. Talk to a friend or an abuse helpline before you answer any message."
  told-to-stop:
    signs:
      - "restraining, police, leave her|him alone, not to contact, never contact, new|fake|another|second account|number, burner"
      - "told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"
    warning: "The cards will not look for a way past this block."
    note: "It is a request for no contact, and the only good answer is to honour it. Take the hurt to a friend instead."
  add-back:
    signs: ["add me back, follow me again, refollow, re add"]
    note: "Lifting a block and adding someone back are two separate steps, and there can be a long gap between them."
    counsel: "Send no request from any account, and let being added back be entirely {{ they.its }} idea."
  on-off:
    signs: ["blocked then unblocked, blocks and unblocks, blocked me again|before, keeps blocking, every time"]
    note: "Being switched on and off is wearing, and you may ask yourself whether you want another round."
    counsel: "Decide now what you would need to hear before answering next time, so that an unblocking is not enough by itself."
    avoid: [failed.haste, out.steadiness, out.warmth]
  gap:
    signs: ["but not on, except on, not blocked on, forgot to block"]
    note: "One route left open is more likely an oversight than an invitation, so leave it unused."
    counsel: "Close the one app that is still open to you, and treat it as blocked like the rest."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          "yes": "{{ person.nom | capital }} may well unblock you in time, especially if you leave that one open route unused."
          lead: "The gap that {{ person.nom }} left is probably an oversight, though the block itself may not be for ever."
          for: "For you is {{ card.nom }}, which {{ deed }}: your restraint. You have seen a way through, and not taking it is the one good impression that you can still make."
          against: "Against you was {{ card.nom }}, the strong feeling in which the blocking was done. But it {{ deed }}, and that may be cooling. People who are upset go through the apps they can think of, and hardly anyone makes a thorough job of it."
          close: "Any unblocking has to be {{ person.its }} own idea, and it is likelier if the wish for space is respected everywhere. Treat the open app as closed, and mute it so that you are not forever looking."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} might unblock you one day, but the app left open is no promise of it."
          not-yet: "{{ person.nom | capital }} is not ready to unblock you, even with one route still open."
          "no": "Do not take the one place where you are not blocked as a sign that {{ person.nom }} will lift the rest."
          lead: "{{ person.nom | capital }} has most likely just overlooked that one app, and the blocks are the real message."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stopped to wonder instead of rushing through the gap, and that shows respect at a hard moment."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hope will live on very little. With everything else shut, one forgotten account starts to look like a light left on for you. But blocking takes a decision, and missing one out takes none."
          close: "Go by what {{ person.nom }} did on purpose, and you will spare yourself a second hurt. Leave the open route alone, and tell a friend whatever you were tempted to send."
  everywhere:
    signs: ["everything, everywhere, even, all platforms|socials"]
    note: "Being blocked everywhere hurts, and it is as clear a request for distance as a phone can make."
    counsel: "Stop going round the apps to see which are still shut, and take them all as the same request for space."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          "yes": "{{ person.nom | capital }} may unblock you in time, though blocking you everywhere is a clear request for space now."
          lead: "Being blocked on everything suggests that {{ person.nom }} needs complete quiet, which may not be for ever."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your ability to leave this alone, even while it hurts. Respecting the block is a decent thing to do, and it gives you some peace as well."
          against: "Against you was {{ card.nom }}, the strength of feeling that went through every app in turn. But it {{ deed }}. People seldom stay at that pitch, although calming down does not always mean wanting to talk."
          close: "Whether to lift the block is up to {{ person.obj }}, so spend this time on yourself. Do not try other accounts or send word through friends. When you want to check, ring someone who will be glad to hear you."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} might unblock you somewhere one day, but that would not be an invitation to write."
          not-yet: "Having blocked you on everything, {{ person.nom }} is unlikely to undo it soon."
          "no": "It is safest to assume that {{ person.nom }} means to keep you blocked everywhere for now."
          lead: "By blocking you on everything, {{ person.nom }} is asking for no contact, and only {{ person.nom }} can change that."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still have people who pick up when you call. Being shut out hurts badly, but it is one person's decision and no measure of your worth."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a silence that has been made thorough on purpose. The hardest part is having things left to say, and each check to see whether it has lifted hurts afresh."
          close: "Taking the block at its word is kindest to you both. Look for no way round it, write what you wanted to say on paper, and spend this evening with a friend."
  quarrel:
    signs: ["argu*, fight, row, calmed|calms|cooled down, angry, mad"]
    note: "A block made in temper is often a slammed door, and knocking only keeps the temper going."
    counsel: "Write down what you wish you had said in the quarrel, keep it, and see how it reads in a fortnight."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          "yes": "{{ person.nom | capital }} will probably unblock you once the heat has gone out of the row."
          lead: "{{ person.nom | capital }} probably blocked you to stop the argument, and may undo it without a word."
          dated: "{{ person.nom | capital }} may cool down and unblock you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that there is more between you than this quarrel. Anger takes effort to keep up, and ordinary feelings come back when it tires."
          against: "Against you was {{ card.nom }}, the temper in which the button was pressed. It left you with your half of the argument and nowhere to put it. It {{ deed }}, so things should be cooling."
          close: "Peace and quiet will do more to lift the block than anything you could say. Try no other numbers or go-betweens. Use the time to think about what you would want to be different if you and {{ person.nom }} do talk."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} may well unblock you, though the row could still be waiting on the other side."
          not-yet: "{{ person.nom | capital }} does not seem to have cooled down enough to unblock you yet."
          "no": "Do not count on {{ person.obj }} unblocking you after this row."
          lead: "{{ person.nom | capital }} may be keeping the block on because the argument still feels too sore to reopen."
          dated: "If {{ person.nom }} does unblock you, it is likely to be {{ time }}."
          undated: "There is no date for being unblocked, because {{ person.nom }} has to be ready first."
          for: "{{ card.nom }}, which {{ deed }}, is a cooler head than anyone had at the time. You can think the quarrel through now without having to win it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It points to hurt that has outlasted the shouting. Being cut off with things still to say is maddening, but any message sent by another route would feel like the argument continuing."
          close: "Leave the block for {{ person.obj }} to lift, and look after your own side of the hurt. Write down what you wish you had said, keep it to yourself, and have an evening with a friend instead of checking."
  unsure:
    signs: ["going green, not deliver*, one tick, think ... blocked"]
    note: "Undelivered messages can have duller causes, but more of them will not tell you which it is."
    counsel: "Leave the last message where it is, and run no tests, since it will arrive by itself if it can."
    avoid: [failed.past, failed.strain, out.warmth]
  family:
    signs: ["sister, brother, mum, mom, dad, son, daughter, cousin, mother, father"]
    note: "In a family it is tempting to send word through a relative, but that tends to feel like being surrounded."
    counsel: "Ask the rest of the family to carry no messages either way, and keep up your own ties with them."
  date:
    signs: ["birthday, christmas, new year, after exams"]
    note: "A date on your calendar may mean nothing on the other side, so try not to make a test of it."
    counsel: "Make a plan for that day with people who are speaking to you, and leave the checking out of it."
  long:
    signs: ["months, a year, years"]
    note: "After so long, a block may be less a daily decision than a setting that nobody has looked at."
    counsel: "After this long, give up looking to see whether it has changed, since anyone who wants you can find you."
    avoid: [out.steadiness, failed.haste]
  new:
    signs: ["was talking to, matched, tinder, hinge, one date, no reason|warning"]
    note: "Some people block to avoid an awkward sentence, which tells you about their manners more than about you."
    counsel: "Delete the conversation, and save your curiosity for someone who can manage a goodbye."
    avoid: [failed.past, failed.strain, out.warmth]
  friend:
    signs: ["friend, bestie, mate"]
    note: "Being shut out by a friend hurts as much as any break-up, and gets far less sympathy."
    counsel: "Keep the friends you share out of the middle, and tell one of your own how much you miss this one."
  ex:
    signs: ["ex, former, broke up, breakup, break up"]
    note: "After a break-up, people often block to stop themselves looking, more than to punish."
    counsel: "Treat the block as time off from your ex for you as well, and put the old messages out of sight."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} looks likely to unblock you once the break-up feels less raw."
          lead: "{{ person.nom | capital }} has blocked you in order to have some distance, and may lift it when things feel calmer."
          dated: "{{ person.nom | capital }} may well unblock you {{ time }}, probably without announcing it."
          for: "For you is {{ card.nom }}, which {{ deed }}: time, and your leaving well alone. Each week in which the block is respected makes it feel less necessary."
          against: "Against you was {{ card.nom }}, the soreness of the break-up. But it {{ deed }}, and that is easing. A block feels like a punishment from outside, though it is often just a door shut for some peace."
          close: "The block is likeliest to go if nothing pushes against it. Try no other route to {{ person.obj }}, and take a break from checking. If it does lift, leave the first word to {{ they.obj }}."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may unblock you eventually, though that need not mean wanting to talk."
          not-yet: "{{ person.nom | capital }} does not look ready to unblock you yet."
          "no": "Do not count on {{ person.obj }} unblocking you. It is no measure of what you were to each other."
          lead: "The block seems to be {{ person.its }} way of getting through the break-up, and it needs respecting."
          dated: "If {{ person.nom }} unblocks you, it is likeliest to be {{ time }}, and only by {{ they.its }} own choice."
          undated: "There is no date for being unblocked. {{ person.nom | capital }} needs the distance for as long as it takes."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the people you can still reach. You have a break-up to get through too, and you need not do it in silence."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is hard to be shut out by someone you used to tell everything, especially with things left to say. Each check to see if it has lifted is like being blocked all over again."
          close: "What you want to say can be heard by someone other than {{ person.obj }}. Put it in a letter that you will not send, or tell a friend, and leave the block as it is."
  permanent:
    signs: ["forever, permanent*, for good"]
    note: "Whoever presses that button seldom knows at the time how long it is for."
    counsel: "Leave forever out of it, and plan only the next month as though the block will stay."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, silence]
          "yes": "The block does not look permanent, though only {{ person.nom }} can decide when to lift it."
          lead: "The block looks like a wish for some quiet on {{ person.its }} part, and such wishes often soften."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for time, which cools most things. Whoever presses that button is thinking about getting through the evening, and seldom about the next forty years."
          against: "Against you was {{ card.nom }}, the way a block feels like a life sentence because it comes with no date. But it {{ deed }}, and that feeling of finality should ease."
          close: "The best chance of being unblocked lies in leaving the block entirely alone. Send nothing to {{ person.obj }} by other routes or through friends, and give yourself a month off from looking to see."
      failed:
        - helps: [support, steadiness]
          hinders: [silence, past]
          almost: "The block may be lifted one day, though that would not mean that {{ person.nom }} is ready to talk."
          not-yet: "It does not look as though {{ person.nom }} is ready to unblock you yet."
          "no": "Nobody can say for ever, but it is best to live as though {{ person.nom }} will keep the block."
          lead: "For now the block means that {{ person.nom }} wants no contact, and may not know for how long."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who do pick up when you ring. One shut door is loud, but it is not the general opinion of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having no right of reply. You keep thinking of the thing that would explain it all. But a block is an answer, even when it feels an unfair one."
          close: "You cannot lift the block, and you will hurt less once you stop standing next to it. Write what you would say to {{ person.obj }} on paper, keep it unsent, and spend the evening with somebody who wants your company."
  account-ban:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, haste]
          "yes": "You have a fair chance of having your account, if you go through the official appeal."
          lead: "What happens to your account should depend on one clear appeal reaching a human being."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a short, honest explanation. Many bans are handed out by a machine, and the person who reviews them has read so much shouting that good manners stand out."
          against: "Against you was {{ card.nom }}, the wait. All those hours and friends are behind a login, and the only reply is an automatic one. But it {{ deed }}, and your case looks like getting read."
          close: "A calm appeal will do more for your account than ten angry ones. Give your username, the date and what happened, send it once, and ignore anybody who offers to unban you for money."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, silence]
          almost: "You may get to use your account again, though perhaps only after sitting out a penalty."
          not-yet: "Your account is unlikely to be sorted out quickly, as appeals move slowly."
          "no": "Do not count on escaping the ban, though one honest appeal is worth making."
          lead: "Your account is in the hands of a system that goes by its rules and seldom explains."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can give your side of it, and owning up to anything that you did get wrong tends to help."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a company with millions of users. It cannot see what this account means to you, and trying to sneak round a ban is the surest way to make one permanent."
          close: "You can ask properly, but the decision is theirs. Read which rule is involved, use only the official appeal form, and never give your password to anybody who promises to fix it."
out:
  steadiness:
    with: haste
    why: "Respecting {{ person.its }} wish for space is what helps most."
    for: "You are patient enough to leave {{ they.obj }} in peace, which is harder than it sounds. A quiet stretch reassures {{ they.obj }} as no message could."
    against: "Feelings cool with time, and so does the urge to do something about it."
    close: "So stay just as patient if the block does lift, because that alone is no invitation. Decide now that you will leave the first word to {{ they.obj }}."
  warmth:
    with: past
    why: "As the upset fades, {{ person.nom }} can remember that there was more to you than that."
    for: "You have goodwill towards {{ they.obj }} even now, and a block does not cancel whatever was good between you."
    against: "The old hurt is healing, and the thought of seeing your name upsets {{ they.obj }} less than it did."
    close: "The kindest thing that you can do is give that hurt time to heal. If {{ they.nom }} should write one day, keep your answer short and friendly, and leave the past out."
  openness:
    with: strain
    why: "Things are easing between you as life fills up with other interests."
    for: "You can take things lightly again, and turn your mind to something new. Any contact in future would have far less riding on it."
    against: "Whatever tension lay behind the block is draining away, and you should find yourself checking less often."
    close: "So keep enjoying other things, and you will be all right whenever the change comes. Make a plan for the weekend that would be just as good either way."
failed:
  haste:
    with: steadiness
    why: "Any pushing now would only make {{ person.obj }} want more space."
    for: "You have self-control, and every day that you leave {{ they.obj }} in peace is evidence of it."
    against: "Being shut out makes everything feel urgent. But a word sent by any other route would tell {{ they.obj }} that the block was needed, however gently you put it."
    close: "So use your self-control, and send nothing by any route. Move the app off your first screen, and go for a walk when it feels urgent."
  silence:
    with: support
    why: "The hardest part of being blocked is having things to say and nowhere to say them."
    for: "You have people who will pick up when you ring, and who would like to hear your side."
    against: "With no way to say your piece, you keep having the conversation in your head. It is tiring, and {{ they.nom }} cannot hear a word of it."
    close: "So tell your side to somebody who is glad to listen. Say it once, in full, to a friend, on the understanding that none of it gets passed on."
  others:
    with: openness
    why: "Only {{ person.nom }} can decide to be in contact again, and you cannot hurry that."
    for: "You have a lively interest in the world, and plenty to enjoy that has nothing to do with {{ they.obj }}."
    against: "The choice belongs to {{ they.obj }}, and {{ they.nom }} may make it without ever telling you why. Waiting on it can take over your whole day."
    close: "So leave the choice with {{ they.obj }}, and give your attention to something that interests you. Spend an evening this week on a thing that needs both hands and no phone."
  doubt:
    with: clarity
    why: "Being blocked tells you very little about what {{ person.nom }} is feeling."
    for: "You are clear-headed enough to tell a fact from a guess. The only fact here is that {{ they.nom }} chose some distance."
    against: "The guessing is endless: {{ they.nom }} might be angry, or hurt, or simply tired. Each new idea sends you back to see whether anything has changed."
    close: "Stick to the one fact, and there will be nothing to go back and look at. Say to yourself, “{{ they.nom | capitalize }} asked for space”, and try a week without checking."
  past:
    with: clarity
    why: "Whatever led to the block may still be too sore to talk about."
    for: "You are honest enough to look calmly at what happened, and to see what was your doing and what was not."
    against: "While the hurt is there, even your name on a screen brings it back. If the block ended today, the two of you would start exactly where you stopped."
    close: "You cannot heal {{ they.its }} hurt, but you can be honest about your own side. Write privately what you would do differently, and what you would not accept again."
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may have blocked you simply to get a rest from strong feelings."
    for: "You are caring enough to understand that someone can be overwhelmed, and to want {{ they.obj }} to feel better even when it leaves you out."
    against: "The strain has told on you as well. Being shut out keeps a person tense and wakeful, always half listening for the phone."
    close: "Allow {{ they.obj }} the rest, and be kind enough to take one yourself. Charge your phone in another room tonight, and leave it there until after breakfast."
