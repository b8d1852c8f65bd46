# Whether to block, mute or unfollow someone. Who and why are not known; never argues against it where someone feels unsafe.
doing: "blocking or muting this person"
"yes": "The cards are in favour of blocking or muting this person."
almost: "Block or mute by all means, and save anything important first."
not-yet: "Unless you feel unsafe or harassed, try muting before you decide on more."
"no": "The cards would do nothing drastic yet, unless you feel unsafe or harassed."
advice: "Notice how you feel after each look; you need nobody's permission for quiet."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [past, doubt]
      "yes": "Block {{ person.obj }} if you want to. You are likely to feel better for it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for peace and quiet. You get to choose who appears on your phone, and you do not owe anyone a reason."
      against: "Against you was {{ card.nom }}, the worry that blocking looks rude or dramatic. It {{ deed }}, and that worry should soon pass. You will probably think about it far less than you expect."
      close: "Your peace of mind matters more than how it looks. Try blocking {{ person.obj }} for a month, since it can always be undone. If you have been harassed or frightened, save the messages first and tell someone."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, others]
      almost: "Try muting {{ person.obj }} first, and block if that is not enough or you feel unsafe."
      not-yet: "Sleep on it before you block {{ person.obj }}, unless you feel unsafe or harassed."
      "no": "You may not need to block {{ person.obj }} to get some peace, but do it at once if you feel unsafe."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are right to want some distance. If a name on your screen unsettles you, that is reason enough."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a block can be noticed. You might then spend days wondering how it went down, and get less peace than before."
      close: "You can have the distance without anybody knowing. Mute or hide {{ person.obj }} for two weeks and see how you feel. If you are pestered or frightened, block straight away and tell someone you trust."
details:
  unsafe:
    signs: ["threat*, harass*, stalks|stalking me, scares me, scared of him|her, abus*, will not stop|leave, nudes"]
    warning: "You need no card's permission to shut out someone who treats you like that."
    note: "Save the messages first if you can, and tell someone you trust. If you feel in danger, contact the police."
  demanded:
    signs: ["wants|told|making|asked me to? delete|block|unfollow|remove"]
    warning: "Who stays in your contacts is for you to choose, and nobody else."
    note: "Someone may fairly tell you about a worry, but being asked to drop people is worth thinking hard about."
  unblock:
    signs: ["i unblock"]
    warning: "Before you unblock, remember what the block was for."
    note: "If that reason has gone, you can open the door and shut it again as needed. If it was fear, leave it shut."
  ghost:
    signs: ["i ghost"]
    warning: "The cards would send one short, clear message before going quiet."
    note: "It saves you both a good deal of wondering. If you feel at all unsafe, though, you owe no message."
  close-friends:
    signs: ["private story, close friends"]
    "yes": "The cards are in favour of taking this person off the list."
    almost: "Take this person off the list by all means, and say nothing about it."
    not-yet: "Unless you feel uneasy, give it a few days before you change the list."
    "no": "The cards see no pressing need to change the list, but your own comfort comes first."
    note: "A private list is for people you can forget are watching, and it is meant to change as life does."
    counsel: "Notice whether you post with this person in mind, and if you do, try a week without them on the list."
    avoid: [failed.means, failed.haste, failed.past, failed.silence]
  accounts:
    signs: ["netflix, spotify, password"]
    note: "Changing the password is plain housekeeping, and needs no announcement."
    counsel: "Change the password, sign out every device, and see whether that is all the distance you need."
    avoid: [out.steadiness, out.support, failed.past, failed.others, failed.silence]
  family:
    signs: ["his|her whole? family|mum|mom|sister|brother|friends"]
    "yes": "The cards are in favour of taking them off your feed."
    almost: "Take them off your feed, as quietly as the app allows."
    not-yet: "Try muting them before you decide on more."
    "no": "The cards would mute them, and leave it at that."
    note: "They may have done nothing wrong, and you can still do without the news that they bring."
    counsel: "Start with whichever of them posts the most reminders, and keep anyone who is a friend of yours in their own right."
    avoid: [out.clarity, failed.silence, failed.means, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          "yes": "Take your ex's people off your feed, because you can do without the news that they bring."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a phone that you can open in peace. There is little use in avoiding an ex who keeps appearing at the edge of other people's birthday photographs."
          against: "Against you was {{ card.nom }}, the worry about seeming rude to people who did nothing wrong. But it {{ deed }}. They know that there has been a break-up, and most will understand without being told."
          close: "You can like your ex's people and still not want their updates. Unfollow the ones you knew only through the relationship, and send a kind line to anyone whom you will really miss."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "You can unfollow your ex's people, but first pick out any whom you want to keep."
          not-yet: "Mute your ex's people for now, and decide about unfriending when it is less raw."
          "no": "Do not remove all your ex's people in one sweep, unless you need to for your safety."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that these posts are doing you no good, and you are allowed to look after yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way that a clear-out gets noticed. Somebody mentions it to somebody, it reaches your ex as a statement, and you have more to think about than before."
          close: "You can have the quiet without making an announcement. Mute everyone who brings your ex onto your screen, and restrict what they see of yours. In a few months, you will know whom you have missed."
  group-chat:
    signs: ["group chat, gc"]
    "yes": "The cards are in favour of muting the chat."
    almost: "Mute the chat, and look in when it suits you."
    not-yet: "Try a day with the chat muted, and see how it feels."
    "no": "The cards would turn the chat down before turning it off."
    note: "Anything important will reach you some other way."
    counsel: "Silence the chat for a week, and ask one person in it to tell you if plans are made."
    avoid: [out.clarity, out.steadiness, failed.haste, failed.past, failed.doubt]
  no-contact:
    signs: ["no contact, cut contact"]
    "yes": "The cards are in favour of a spell with no contact."
    almost: "Having no contact looks right, once any loose ends are tied."
    not-yet: "Unless you feel unsafe, try less contact before you decide on none."
    "no": "The cards would cut contact down before cutting it off, unless you feel unsafe."
    note: "It works best as a rest for you, and poorly as a way of being missed."
    counsel: "If you try no contact, give it a set number of weeks, and choose a friend to message in the weak moments."
  willpower:
    signs: ["cave, stop looking|checking, i check, keep checking|looking, times a day"]
    note: "Putting a step between you and the temptation is good sense, and no weakness."
    counsel: "Notice the hour at which you are most tempted, and have the phone in another room by then."
    avoid: [failed.silence, failed.others, failed.means]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Put {{ person.obj }} out of easy reach on your phone, because it will be kinder than resisting every night."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing yourself. You can decide this once, in daylight, and save the midnight version of you from having to decide it at all."
          against: "Against you was {{ card.nom }}, the pang of cutting the last thread, since even a painful look is a kind of company. But it {{ deed }}, and the urge should fade faster once it has nowhere to go."
          close: "It is good sense, and no weakness, to put a step between yourself and {{ person.obj }}. Do it now, clear your search history too, and choose a friend to message when your thumb goes looking."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "Block or remove {{ person.obj }}, and line up something else for the hour when you usually give in."
          not-yet: "Tell a friend your plan first, so that blocking {{ person.obj }} lasts longer than a night."
          "no": "Blocking {{ person.obj }} will not be enough by itself, though it is a perfectly good start."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that you always feel worse afterwards, and you want to be looked after, if only by yourself."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the missing, which the button does not touch. It knows where the settings are. People block on Monday, undo it on Wednesday and then have that to feel bad about too."
          close: "A barrier will hold better if the ache has somewhere else to go. Charge your phone outside the bedroom, and when you want {{ person.obj }}, write it in a notebook and wait a quarter of an hour."
  petty:
    signs: ["petty, childish, harsh, immature, dramatic, rude"]
    note: "Choosing what appears on your own phone is no more unkind than drawing the curtains."
    counsel: "Never mind how it would look; ask only whether you would have a calmer week without that name on your screen."
    avoid: [failed.means, failed.past]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "It is not petty to take {{ person.obj }} off your screen, so do it if it would bring you peace."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being in charge of your own phone. Choosing what appears there is no more unkind than drawing the curtains, and nobody is too old for curtains."
          against: "Against you was {{ card.nom }}, the worry about how it will look. That has kept you being hurt in private so as to seem unbothered in public. But the card {{ deed }}, and any notice taken should be brief."
          close: "Your peace matters more than looking cool about it. Pick whichever of mute, unfollow or block would let you stop thinking about {{ person.obj }}, and do it with no announcement. It can all be reversed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "It is not petty, but try muting {{ person.obj }} first and see whether that is enough."
          not-yet: "Sleep on it before cutting {{ person.obj }} off, unless you feel unsafe, in which case do it now."
          "no": "Do not block or unfollow {{ person.obj }} as a message, though you are free to do it for your own peace."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that seeing this person does you no good, and that is reason enough. It needs nobody's approval."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of pressing the button in order to be noticed. Then you only swap looking at their posts for wondering whether they have realised, and they are in your head just as much."
          close: "What you want is quiet, so choose the way that gives you most of it. Ask whether you would still do it if {{ person.nom }} could never find out. If so, there is nothing petty about it."
  returns:
    signs: ["pops up, door open, keeps messaging|texting|coming, watches"]
    note: "A door left ajar lets someone look in whenever they like, and you are the one who feels the draught."
    counsel: "Ask yourself what you hope would come through that open door, and whether it ever has."
  mute:
    names:
      muting: "mute"
      unfollowing: "unfollow"
      unfriending: "unfriend"
      unmatching: "unmatch"
      restricting: "restrict"
      soft-blocking: "soft block*, softblock*"
      deleting the number: "delete|deleting his|her|their|the number"
      unadding: "unadd*"
      archiving the chat: "archive|archiving"
      hiding your story: "hide|hiding my story|stories"
      removing the follower: "remove ... follower|followers"
      snoozing the posts: "snooze"
      unsubscribing: "unsubscribe"
      going private: "go|going private"
    unless: ["block _? or just? mute"]
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards lean towards {{ it }}, once you have slept on it."
    not-yet: "Give it a day or two before {{ it }}, unless you feel unsafe or harassed."
    "no": "The cards see no pressing need for {{ it }}, but your own peace comes first."
    note: "It is a small step, and you need no better reason than feeling lighter without the reminders."
    counsel: "Notice this week how you feel each time that name appears, and let that be the test of {{ it }}."
    avoid: [failed.means, failed.silence, failed.haste]
    failed:
      past:
        with: openness
        why: "What reaches your screen is only half of it, and the other half is what you go looking for."
        for: "You are ready to give your attention to other things, or this would not have occurred to you."
        against: "Habit can outlast any setting. After {{ it }}, it is still possible to wonder, search and spend just as long on the same person."
        close: "So give the habit somewhere else to go. Follow three things that cheer you up, and block outright if you are ever pestered or frightened."
      doubt:
        with: clarity
        why: "The debate over {{ it }} may be taking more out of you than the thing deserves."
        for: "You know how you feel after seeing this person on your phone, and that is all the evidence needed."
        against: "Doubt treats one tap as a verdict on everything between you. So you keep reopening the question, and thinking about them all the more."
        close: "So let your next reaction settle it. If seeing that name leaves you low or uneasy, you have reason enough, and if not, leave things be."
      haste:
        with: steadiness
        why: "It is worth knowing whether you want peace from {{ it }} or want it to be noticed."
        for: "You can sit with a sore moment until it passes, and choose afterwards what really suits you."
        against: "Haste usually strikes just after something has stung. A step taken to make a point leaves you waiting to see whether the point was taken."
        close: "So ask yourself again in the morning. If you would want it even though they never knew, it is for you; and if you feel unsafe, do not wait."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "Go on with {{ it }}, since you are likely to feel lighter within days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what spoils your mood. You would not let somebody drop in unannounced ten times a day, and your phone need not either."
          against: "Against you was {{ card.nom }}, the worry that it will look petty or unkind. It {{ deed }}, so do not let that decide. People notice these things far less than we imagine."
          close: "Wanting some peace is reason enough for {{ it }}. Do it without any announcement, and see after a week whether you have missed anything that you actually wanted to know."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Go on with {{ it }}, once you are sure that it is for your own peace."
          not-yet: "Sleep on {{ it }}, and do it tomorrow if you still want to."
          "no": "If the aim is to be noticed, {{ it }} is unlikely to help, though your own peace is always reason enough."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that something on your phone keeps getting to you, and you are entitled to choose what you see."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the tap made in a hot moment, half in the hope that it will be felt. Then you have something new to keep checking."
          close: "Be sure that {{ it }} would help you think about this less. Take two days off the app first, and see how you feel. If anybody is frightening or pestering you, do not wait at all."
  ex:
    signs: ["ex"]
    note: "It is hard to get over someone who keeps appearing in your pocket."
    unless: ["ex best? friend"]
    counsel: "Put the old photographs and messages somewhere out of sight too, so that your ex stops turning up by accident."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Take {{ person.obj }} off your screen, because you will feel better for not seeing the updates."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for peace and quiet. It is hard to get used to life without someone who keeps turning up in your pocket, looking well."
          against: "Against you was {{ card.nom }}, the worry that it will seem petty or final. But it {{ deed }}. You are only choosing what you look at over breakfast, and every one of those buttons can be pressed again."
          close: "Your peace matters more than how it looks to {{ person.obj }}. Mute if you just want to stop seeing things, block if you want not to be reached, and notice how you feel in a fortnight."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "Take {{ person.obj }} off your screen, once you have saved anything you need and settled any practical matters."
          not-yet: "Mute {{ person.obj }} for now and decide about blocking later, unless you feel unsafe or harassed."
          "no": "Do not block {{ person.obj }} just to make a point, though feeling unsafe is always reason enough."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that having an ex on your screen does you no good, and you are entitled to some distance."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of pressing the button in order to be noticed. Then you spend the week wondering whether it has been, and your ex takes up more room than before."
          close: "What you need is less of {{ person.obj }} in your day, and that can be had without any announcement. Try muting for a month. If messages are unwanted or frightening, block at once."
  partner-asks:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You can unfollow or block them, provided it is something you would freely choose yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what this contact is worth to you. If it is only a name that you scroll past, dropping it may be an easy kindness to your partner."
          against: "Against it was {{ card.nom }}, the unease of being told whom to know. That is worth listening to. It {{ deed }}, which suggests a single worry that can be talked through."
          close: "This only helps if it is your decision and the end of the matter. Ask your partner what the worry is, and say which friendships you will be keeping. If the list grows, or refusing feels frightening, tell someone you trust."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "Before you block anybody for your partner, find out what the worry really is."
          not-yet: "Wait until you and your partner can discuss it calmly before you delete anyone."
          "no": "Do not cut people off just to keep the peace with your partner."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can care about your partner's feelings and still be the one who chooses your friends."
          against: "Against it is {{ card.nom }}, which {{ deed }}: a jealousy that deleting may not cure. The relief tends to last until the next name lights up your phone, and by then you have fewer people to talk to."
          close: "Reassurance is fair to offer, and it need not cost you a friendship. If it feels safe, ask what your partner is afraid of, and what else would help. Should there be threats or checks on your phone, talk to someone you trust."
out:
  clarity:
    with: doubt
    why: "You know what seeing that name does to your day."
    for: "You are clear that your attention is yours to give, and that nobody has to be proved guilty before you withdraw it."
    against: "Any doubt about whether you are being petty is wearing off. Wanting some quiet is reason enough."
    close: "So act on what you know, without reopening the argument. Save any messages that you might need, choose the setting that gives you peace, and see how a week of it feels."
  support:
    with: others
    why: "You would have more attention to spare for the friends that you enjoy."
    for: "You have people whose names you are glad to see, and who would understand without a long explanation."
    against: "There is little to fear from what others will think, since very few of them would ever know."
    close: "Since hardly anyone is watching, you need only tell those who are on your side. Let one of them know, and ask them not to pass on any news."
  steadiness:
    with: past
    why: "You are ready for some peace and quiet."
    for: "You are steady enough to keep to a decision, and you have plenty in your days without this person."
    against: "Any old habit of checking is weakening, and it fades faster with nothing to feed it."
    close: "So one change of setting, steadily kept, could be enough. Make it today if you wish, and plan something pleasant for the evening."
failed:
  haste:
    with: steadiness
    why: "Blocking or muting brings most peace when you can keep to it."
    for: "You are steady, and once you have decided something calmly you keep to it. That is what brings peace."
    against: "Acting in anger can mean blocking, unblocking and blocking again. That keeps this person at the centre of your day."
    close: "Choose calmly, and pick something that you can keep to. Try a week on mute, and if you feel unsafe at any point, block at once and tell someone."
  doubt:
    with: clarity
    why: "It is easy to keep debating whether you have a good enough reason."
    for: "You know clearly how you feel when that name appears, and that is all the evidence required."
    against: "Doubt has you arguing both sides, and wondering whether you are overreacting. Meanwhile, everything still arrives on your screen."
    close: "So go by how you feel, without needing to prove anything. Notice your reaction next time that name appears; if it is fear, block at once and tell someone."
  others:
    with: support
    why: "What people might say can weigh more than it should against your own peace."
    for: "You have someone who would take your side on this without asking to see the evidence."
    against: "Other people might notice, or call it dramatic, and that is easy to worry about. But they are not the ones who have to read what arrives."
    close: "Listen to your ally, and never mind the rest. Look through the settings together, and remember that feeling unsafe is reason enough to block, whoever talks."
  past:
    with: openness
    why: "Changing a setting will not, by itself, get someone off your mind."
    for: "You have a lively curiosity, and it takes readily to a new subject when it is given one."
    against: "Old habits, such as checking what someone has posted, are hard to break. A block stops what comes in, but the urge to look can remain."
    close: "So give yourself something else to be curious about. Keep a book or a puzzle handy for those moments, and block regardless if you are being frightened or pestered."
  means:
    with: clarity
    why: "There may be practical loose ends to tie up first."
    for: "You are clear-headed about practical things, even where the person concerned has worn you out."
    against: "Blocking can hide messages that you may want later, and cut off arrangements that you still share. One forgotten detail would force you to open it all up again."
    close: "Think the practical side through, and you need only do this once. Save what matters, but if you feel unsafe, block first and get help with the rest."
  silence:
    with: clarity
    why: "You may be hoping that silence will say something that you have not said."
    for: "You can put a limit into plain words, and you know clearly where yours lies."
    against: "A block explains nothing, and it is easy to misread or miss. You could be left wondering whether it had even been noticed."
    close: "So put your limit into words, if only for yourself. Write them down privately; you owe no explanation, least of all to anyone who frightens you."
