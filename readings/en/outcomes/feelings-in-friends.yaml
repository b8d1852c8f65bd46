# What friends really think of the asker, whether they find the asker annoying, or whether one is envious. It may be one friend or a group.
"yes": "You are better liked among your friends than you think."
almost: "Your friends are fond of you, even on your off days."
not-yet: "The cards see real liking for you, though it may be slow to show."
"no": "You may not be fully appreciated just now, and that is not your failing."
dated: "You should feel surer of your friends {{ time }}."
early: "A small sign of a friend's regard may come {{ time }}."
undated: "No date shows yet for learning what your friends think."
open:
  why:
    out: "The reason looks more innocent than you fear."
    failed: "The reason probably lies more in their habits than in anything about you."
whole:
  out:
    - helps: [warmth]
      hinders: [doubt, silence]
      "yes": "{% if known %}{{ person.nom | capital }} really does{% else %}Your friends really do{% endif %} like you, and more than you think."
      lead: "{% if known %}{{ person.nom | capital }} thinks{% else %}Your friends think{% endif %} more of you than you realise, and probably {% if known %}assumes{% else %}assume{% endif %} that you know it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows affection of the settled kind. Friends who feel it get careless about showing it, because to them it is obvious."
      against: "Against you was {{ card.nom }}, the habit of going over a remark or a silence until it turns into an opinion of you. It {{ deed }}, so those moments should begin to sting less."
      close: "A whole friendship is better evidence than one careless moment. Think of the last time {% if known %}{{ person.nom }}{% else %}a friend{% endif %} sought you out for no particular reason. Then send a message just as pointless, and enjoy the reply."
  failed:
    - helps: [warmth, clarity]
      hinders: [others, strain]
      almost: "{% if known %}{{ person.nom | capital }} does seem to care, though it may not be showing very well just now{% else %}Your friends do seem to care, though they may not be showing it very well just now{% endif %}."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} may be too distracted to show much affection just yet."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} may be taking you for granted just now, and that is not your fault."
      lead: "{% if known %}{{ person.nom | capital }} seems{% else %}Your friends seem{% endif %} more distracted than disapproving, though the two can feel much the same."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you pay attention to people. That makes you a good friend, and quick to notice when the attention is not returned."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's worries. A friend with something on their mind can be tactless or forgetful without liking you any less."
      close: "You may be right that something is off, and wrong that it is about you. Find a moment alone with {% if known %}{{ person.obj }}{% else %}a friend{% endif %} and ask how things really are. Then, if you still need to, say that you have been feeling a bit unsure of your place."
    - helps: [support]
      hinders: [doubt, ideal]
      almost: "{% if known %}{{ person.nom | capital }} probably likes{% else %}Your friends probably like{% endif %} you a good deal, even if you never get the proof you want."
      not-yet: "It may take a while to feel sure of {% if known %}{{ person.obj }}{% else %}your friends{% endif %}, but doubting does not mean you are disliked."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}Some friends{% endif %} may not appreciate you enough just now, but there is nothing in you to put right."
      lead: "{% if known %}{{ person.nom | capital }} probably judges{% else %}Your friends probably judge{% endif %} you far less than you fear, even on the cooler days."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the times when friendship is easy, and you come away without wondering how you did."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against searching every face for signs that somebody has gone off you. Anyone who looks that closely will find something."
      close: "The easy times tell you more about a friendship than the anxious ones. Suggest doing something you always enjoy{% if known %} with {{ person.obj }}{% endif %}, and afterwards ask yourself only whether you had fun."
details:
  same-subject:
    signs: ["sick|tired|bored of hearing, keep going on about, talk about it too much"]
    note: "Friends can tire of a subject without tiring of you, and mostly they only wish that they could fix it."
    counsel: "Ask a friend whether they have room for ten minutes on it, and afterwards give ten to whatever is on their mind."
    avoid: [failed.others, out.steadiness, out.openness]
  seriously:
    signs: ["take me seriously, treat me like a joke|child|baby"]
    note: "Friends get used to you in one role, and need telling when you have stepped out of it."
    counsel: "Next time it matters, say “I mean this one” to a single friend, and do not rescue the pause with a joke."
    avoid: [failed.doubt, failed.strain, failed.past, out.openness]
  does-she-mind:
    signs: ["friend|friends is? ex & mind"]
    "yes": "Your friend seems to mean it, and the friendship looks sound."
    almost: "Your friend mostly means it, with perhaps a twinge."
    not-yet: "Your friend may need a little time to mind as little as they say."
    "no": "Your friend may mind more than it is easy to admit."
    note: "A person can honestly wish you well with their ex and still not want to hear the details."
    counsel: "Ask your friend what they would rather not see or hear, and keep some time that is just for the two of you."
    avoid: [failed.doubt, failed.ideal, failed.past, failed.strain, out.openness]
  copying:
    signs:
      - "copy*, copies, copied"
      - "imitat*, mimic*, buys the same, bought the same, dress~ like me, steal~ my style|look|ideas, same everything"
    "yes": "The copying looks more like admiration than anything unkind."
    almost: "The copying looks mostly like admiration, with a little envy in it."
    not-yet: "Your friend may not even be aware of the copying."
    "no": "The cards cannot say what is behind the copying, but you are allowed to mind."
    note: "People borrow from someone who seems surer of themselves than they feel."
    counsel: "Keep your next plan or purchase to yourself for a while, and praise something that is entirely your friend's own."
    avoid: [failed.doubt, failed.ideal, failed.past, failed.strain, failed.silence, out.warmth, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} seems to be copying you out of admiration, with no wish to compete."
          lead: "{{ person.nom | capital }} probably copies you because you seem to know who you are, and that is attractive."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own taste. People who are unsure of theirs borrow from somebody they trust, often without noticing that they have."
          against: "Against you was {{ card.nom }}, the itchy feeling of seeing yourself come round the corner. But it {{ deed }}, and the phase should pass. The people who know you can tell where the ideas started."
          close: "You will still be yourself however much gets borrowed. Next time {{ person.nom }} chooses something you would never have picked, say how well it suits, and you may see more of that."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably admires you, though there may be a little envy in the copying too."
          not-yet: "It is too soon to tell whether {{ person.nom }} is copying you on purpose."
          "no": "The cards cannot say that {{ person.its }} copying is only flattery, and you are allowed to mind."
          lead: "{{ person.nom | capital }} may feel unsure beside you, and be copying you as a way of keeping up."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you like, and that is the one part nobody can go out and buy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: feeling crowded. Each thing is too petty to mention, so you say nothing, and find yourself hiding your new shoes from a friend."
          close: "You can be fond of {{ person.obj }} and still want some things to yourself. Pick the one that matters most and say lightly, “I'd like this to be just my thing.”"
  envy:
    signs:
      - "jealous, envious, envy, happy for me, must be nice, secretly pleased, bitter, since i got promoted|engaged"
      - "resent~ my success|promotion|engagement|relationship, competing with me, competitive with me, in competition, begrudge~, hater, backhanded, pleased for me, glad for me, green eyed"
    "yes": "The cards see more fondness than envy in your friend."
    almost: "Your friend seems to wish you well, with perhaps a pang alongside."
    not-yet: "Your friend may need a little time to sort out mixed feelings."
    "no": "Your friend may not have much generosity to spare just now, and that is not your failing."
    note: "Someone can care about you and still be measuring their own life against yours."
    counsel: "Ask that friend how things are really going for them, and take your own news to someone with room for it."
    avoid: [failed.doubt, failed.ideal, failed.past, failed.silence, out.openness, out.warmth]
    failed:
      others:
        with: steadiness
        why: "If there is envy, it is about what your friend is missing more than what you have."
        for: "You can stay the same friend as ever, without either boasting or apologising."
        against: "Other people measure themselves against whoever is nearest. A close friend's fortunes can sting in a way that a stranger's never would."
        close: "So do not make yourself smaller. Give it a few weeks, and notice whether the warmth returns once the news is no longer new."
      silence:
        with: warmth
        why: "Envy is the feeling that friends are least able to admit."
        for: "You care about this friendship enough to notice a change in its temperature."
        against: "What cannot be said comes out sideways, as a flat reply or a little dig. You feel it clearly and have nothing definite to answer."
        close: "So leave the word “jealous” out of it. Say that things have felt a bit different lately, and ask how your friend has been."
      doubt:
        with: clarity
        why: "An odd reaction could be envy, or a bad week that has nothing to do with you."
        for: "You can go by how this friend has met your ups and downs over the years."
        against: "Once the suspicion is there, everything fits it. Even a real kindness starts to sound as if it came through gritted teeth."
        close: "So look at the longer record. Recall the last three times that you had news, and see whether this is a pattern or an exception."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} seems to be more fond of you than jealous, and on your side at heart."
          for: "{{ card.nom }}, which {{ deed }}, is the friendship itself. It was there before there was anything to compare, and it goes deeper than one odd reaction."
          against: "Against you was {{ card.nom }}, the moment when a friend measures your life against their own. It {{ deed }}, so any pang looks brief. Nearly everyone does that sum on hearing a friend's news, and is a bit ashamed of it."
          close: "A friend can feel a twinge of envy and still want the best for you. Ask {{ person.obj }} how things are, and let that be the main subject for once. You need not play down anything of your own."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} probably does care about you, though there may be a little envy mixed in."
          not-yet: "{{ person.nom | capital }} may need some time before being wholeheartedly on your side about this."
          "no": "{{ person.nom | capital }} may be finding it hard to be generous just now, and that is not your fault."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed a flat note where you hoped for warmth, and you care enough to wonder why."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: comparison. What happens to you may have touched a sore spot in your friend's life. Hardly anyone can admit to envy, so it comes out as being busy."
          close: "You can be gentle with {{ person.obj }} without apologising for your own life. Suggest something that you have always enjoyed together, and for now take your news to someone who can hear it more easily."
  first:
    signs: ["texts|text|message|messages first, always the one"]
    note: "Most friendships have one natural starter, so go by how gladly they answer."
    counsel: "Tell one friend that you would love to be invited for a change, and leave the next plan to them."
    avoid: [failed.doubt, failed.ideal, failed.others, out.openness]
  backup:
    signs: ["backup, back up, second choice, only invites|calls|texts, someone else cancels"]
    note: "Feeling like a reserve is miserable, and you are free to give your best evenings to those who ask you first."
    counsel: "Answer the next last-minute invitation by offering a day next week instead, and see whether it is taken up."
    avoid: [failed.doubt, failed.ideal, failed.past, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "You are more than a backup{% if known %} to {{ person.obj }}{% endif %}, and your company is wanted for its own sake."
          lead: "You matter more{% if known %} to {{ person.obj }}{% endif %} than the invitations suggest, and feeling like second choice may have hidden that."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are easy to be with. Friends like that often get less fuss made of them, because nobody is worried about losing them."
          against: "Against you was {{ card.nom }}, the feeling of being on the reserves' bench. You notice every plan made without you, and never hear the times when you are missed. But it {{ deed }}, so the comparing should ease."
          close: "It is easier to feel like a first choice when there are only two of you. Invite {% if known %}{{ person.obj }}{% else %}the friend you like best{% endif %} to something a week or two ahead, and enjoy being the plan."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "You are really liked{% if known %} by {{ person.obj }}{% endif %}, though you may be taken for granted when plans are made."
          not-yet: "It is too soon to decide that you are only {% if known %}{{ person.its }}{% else %}the{% endif %} backup friend, so see how the next plans go."
          "no": "You may not be getting the place you deserve{% if known %} with {{ person.obj }}{% endif %}, but that does not make you second best."
          lead: "If you feel like the backup friend{% if known %} with {{ person.obj }}{% endif %}, it probably says more about old habits than about your worth."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are the sort of friend who turns up, and it is reasonable to want to be thought of first sometimes."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's habits. They ring whoever they rang last time, and rarely consider how a late invitation sounds. It need not be meant unkindly to be miserable."
          close: "A friend as good as you is allowed to want some notice. When the next last-minute offer comes{% if known %} from {{ person.obj }}{% endif %}, suggest a day the following week, and keep your best evenings for whoever puts you in the diary."
  moved:
    signs: ["i left, moved away, miss having, miss me, one of them, still count"]
    note: "Distance costs you the latest jokes, but an old friendship rests on much more than those."
    counsel: "Ring one of the old friends between visits, so that you come back to a conversation already under way."
    avoid: [failed.ideal, failed.others]
  life-change:
    signs: ["since i had, had kids|a, not drink*, sober, stopped drinking"]
    note: "When your life changes, friends can be slow to find new ways of including you, and that is clumsiness more than judgement."
    counsel: "Suggest a time and place that suit your life as it is now, since your friends may be waiting to be shown."
    avoid: [failed.past, failed.others]
  thanks:
    signs: ["thank*, appreciate~, for granted, value"]
    note: "People can be grateful and still forget to say so, and it is not petty to want it said."
    counsel: "Tell your friend what it cost you and that a word of thanks would mean a lot, before it hardens into a grudge."
    avoid: [failed.doubt, failed.ideal, failed.past, out.openness]
  digs:
    signs: ["no offence|offense, digs, snide, sarcastic, to my face, behind my back"]
    note: "If something feels off, one friendly question will get you further than a month of listening for hints."
    counsel: "The next time a remark seems to have an edge, ask mildly what your friend meant by it, and wait."
    avoid: [failed.doubt, failed.ideal, failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "The digs{% if known %} from {{ person.obj }}{% endif %} look more like clumsiness than dislike, though you are allowed to mind them."
          lead: "Those remarks{% if known %} from {{ person.obj }}{% endif %} seem to come from habit or insecurity, and not from a low opinion of you."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own ear. You can hear when a joke has a point on it, and whatever was meant, you did nothing to invite that."
          against: "Against you was {{ card.nom }}, the sting that arrives later. You laugh at the time, and work out on the way home what was actually said. But it {{ deed }}, and this looks fixable."
          close: "A friendship with liking in it can stand being told that something hurt. At the next dig, try a mild “ouch” and nothing more. A friend who did not mean it will say so."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          almost: "{% if known %}{{ person.nom | capital }} probably does like you{% else %}You probably are liked{% endif %}, but some of those remarks have a real edge."
          not-yet: "It is too soon to tell whether the digs{% if known %} from {{ person.obj }}{% endif %} are banter or something sourer."
          "no": "The cards would not wave those digs{% if known %} from {{ person.obj }}{% endif %} away as nothing, since they keep hurting you."
          lead: "The put-downs{% if known %} from {{ person.obj }}{% endif %} probably say more about the speaker than about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell a joke that includes you from one that is at your expense, and that does not make you oversensitive."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the remark that comes with its own excuse. If you object, it was only a joke or even a compliment, so you are left holding both the hurt and the doubt."
          close: "You need not prove what was meant in order to dislike it. If you feel like it, ask {% if known %}{{ person.obj }}{% else %}them{% endif %} pleasantly “How do you mean?” next time. Notice, too, which friends never leave you wondering."
  pity:
    signs: ["sorry for me, pity, tolerate~, out of politeness"]
    note: "Pity might get you one invitation, but people do not keep giving up their evenings for it."
  burden:
    signs: ["burden, needy, clingy"]
    note: "Being leant on is part of what friends are for, and if this thought is often with you, do tell one of them."
  flatmate:
    signs: ["roommate, flatmate, housemate"]
    note: "People who share a home come and go for a hundred reasons that have nothing to do with each other."
    counsel: "Tell your flatmate that you miss having them about, and suggest one meal at home together this week."
    avoid: [failed.others, out.steadiness]
  boring:
    signs: ["boring, dull"]
    "yes": "Your friends look to enjoy your company more than you think."
    almost: "Your friends seem to enjoy you, even on your quiet days."
    not-yet: "Your friends have more of you still to discover."
    "no": "The cards do not call you boring, though you may feel overlooked just now."
    note: "You hear all your own stories, so you are the worst judge of how interesting they are."
    counsel: "Next time you are with friends, talk for once about something that you really love, and watch them lean in."
    avoid: [failed.others]
  annoying:
    signs:
      - "annoying, too much, a bit much, cringe, irritating, weird"
      - "annoy them|her|him|people|everyone, sick of me|my, tired of me|my, fed up with|of me|my, get|getting on ... nerves, talk too much, too loud|intense|clingy|needy, a burden, exhausting, just tolerate|tolerating me, put up with me"
    unless: ["been|acting|being weird"]
    "yes": "Your friends look to enjoy you far more than you fear."
    almost: "Your friends are fond of you, small quirks included."
    not-yet: "The cards see liking there, though you may be slow to believe it."
    "no": "The cards do not confirm that fear, though you may feel short of reassurance just now."
    note: "Really tiresome people hardly ever stop to wonder whether they are."
    counsel: "When you next come home afraid that you were too much, count who has invited you anywhere lately, and go by that."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "Your friends seem to enjoy you, and to find you far less annoying than you fear."
          for: "{{ card.nom }}, which {{ deed }}, stands for being included. People are lazy about company that they do not enjoy, so a friend who keeps answering and turning up means it."
          against: "Against you was {{ card.nom }}, the replay of everything you said, which starts as soon as you are alone. It {{ deed }}, so it should quieten down. Your friends are at home cringing over their own remarks."
          close: "Go by how your friends treat you rather than by how you think you sounded. Next time you want to apologise for being a bit much, say that you had a good time instead."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "Your friends very likely enjoy you, even if everyone grates on everyone now and then."
          not-yet: "It may take a while to stop feeling annoying, but the feeling is no proof that you are."
          "no": "The cards do not say that your friends find you annoying, only that you are short of reassurance."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care how other people feel around you. Really tiresome people have never wondered about it in their lives."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the guessing. Friends seldom announce that they like you, so a slow reply or an odd look gets to speak for all of them."
          close: "You will get a truer answer from one friend than from studying the whole group. Spend an hour with whoever you feel easiest with, and mention that you have been feeling unsure of yourself lately."
  group:
    signs: ["the girls|lads|boys|group|gang"]
    note: "Groups are bad at showing affection, and you will often see it better one person at a time."
    counsel: "Ask the one you like best in the group to do something on your own, and see how easily they say yes."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, others]
          "yes": "Your friends do like having you around, and the group would not feel right without you."
          lead: "The group sees you as one of its own, so much so that nobody thinks to say it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being counted in. Among friends, affection mostly looks like shifting up to make room and assuming that you are coming."
          against: "Against you was {{ card.nom }}, the suspicion that the others all belong a bit more than you do. But it {{ deed }}. In most groups, several people privately believe that they are the spare one."
          close: "You are probably better liked than a noisy group will ever manage to tell you. Suggest the next get-together yourself, and when people turn up, take it that they wanted to."
      failed:
        - helps: [warmth, support]
          hinders: [others, doubt]
          almost: "Your friends very likely do like you, though the group as a whole is poor at showing it."
          not-yet: "You may not feel sure of your place in the group until you know one or two of them better."
          "no": "The group may not be giving you much reassurance, but that does not make you unwanted."
          lead: "The group has no single opinion of you, and some of them are probably fonder than you know."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It points to the one or two you find easiest to be with. A place in any group rests on a couple of people like that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way friends behave in a bunch. The quickest talker gets the attention, remarks go unheard, and you can come home feeling judged by people who were only being loud."
          close: "You will learn more about how you are liked from one friend than from the whole crowd. Ask the easiest of them to do something without the rest, and see how different it feels."
  left-out:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "Your friends do seem to like you and want you around, even if you are not in on everything."
          lead: "If your friends have left you out, it looks like carelessness more than any opinion of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows real fondness. Plans and chats get started by whoever happens to be there, with far less thought than you have given them since."
          against: "Against you was {{ card.nom }}, the voice that goes straight from “without me” to “because of me”. Nearly everyone in a group hears it sometimes. It {{ deed }}, so the sting should fade."
          close: "Judge your friends by how they are when you are with them. Suggest the next outing yourself, and if you hear of something that sounds fun, try a cheerful “Room for one more?”"
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "Your friends probably do like you, but may need telling that you feel left out."
          not-yet: "It is too soon to say that being left out means anything about how your friends see you."
          "no": "Your friends may be careless about including you just now, and that does not make you annoying."
          lead: "The group seems to have got into habits that miss you out, probably without anyone deciding to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You value these people, and it is not needy to want to be asked."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A group can be more thoughtless than anyone in it, with each supposing that someone else has told you. You are left to supply the reason, and you will pick a crueller one than they would."
          close: "One friend can tell you more than any amount of guessing about the group. Say to the kindest, “I've felt a bit left out lately”, and make your next plan with someone who always seems glad of you."
  all-about-them:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, strain]
          "yes": "You do matter to {{ person.obj }}, even though the conversation so seldom gets round to you."
          lead: "{{ person.nom | capital }} probably does all the talking because you listen so well and seem to be coping."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows real trust. People take their troubles to the friend they feel safest with, and {{ person.nom }} would probably be dismayed to learn how one-sided it has felt."
          against: "Against you was {{ card.nom }}, a habit in which you wait to be asked and the question never comes. But it {{ deed }}. Some people assume that if you had news you would simply interrupt, as they do."
          close: "There should be room for you in this friendship once you claim it. At the start of your next talk, say, “Can I go first today? I could use your ear.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "{{ person.nom | capital }} probably does value you, but may need telling that you would like to be asked how you are."
          not-yet: "{{ person.nom | capital }} may be too wrapped up in other troubles to ask about yours for now."
          "no": "As things stand, {{ person.nom }} may be leaning on you more than looking out for you."
          lead: "{{ person.nom | capital }} may have got so used to your listening that asking about you has dropped out of the friendship."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are a generous listener, and you have noticed that you need some of the same. That is not selfish."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the weight of always being the audience. Your friend comes away from each talk feeling much better, and so has no reason to suspect that you come away tired."
          close: "You are allowed to want a turn, and to listen less when you do not get one. Tell {{ person.obj }} something that matters to you, and see whether a question follows. Keep some time for friends who ask."
out:
  warmth:
    with: doubt
    why: "Your friends think of you as someone who really cares how they are."
    for: "Your kindness is the practical sort. You remember what people were dreading and ask how it went, and they do not forget that."
    against: "Doubt about where you stand visits everyone, but it is losing its hold. It never did explain why people confide in you."
    close: "People confide in you because they like and trust you, so you can stop doubting it. When a friend next pays you a compliment, accept it without arguing."
  openness:
    with: ideal
    why: "Your friends enjoy you most when you are simply being yourself."
    for: "You have a playful, curious side, and it takes a conversation to places where it would not have gone without you."
    against: "Nobody needs you to be the perfect friend, always interesting and never too much, and that is getting easier to believe."
    close: "The less you try to be perfect, the more of your playful side they get. Share your next silly thought with the friend who would enjoy it most."
  steadiness:
    with: others
    why: "Among your friends you are known as the one who can be relied on."
    for: "You are loyal, and you turn up. That makes less noise than being the funniest in the room, and it is valued for much longer."
    against: "Any comparing of who is closest to whom, or doing best, is dying down. Your place turns out not to depend on it."
    close: "Since your place is secure, you can do some of the relying for a change. Ask a friend for one small favour this week."
failed:
  doubt:
    with: clarity
    why: "Your friends are probably judging you far less closely than you judge yourself."
    for: "You have good sense, and you can see that people do not choose to spend time with someone they dislike."
    against: "It is easy to second-guess a conversation afterwards, looking for the thing that you should not have said. Your friends are busy doing the same about themselves."
    close: "So use your good sense when you start picking over your words. Try to recall a friend's embarrassing remark from last week, and notice how hard it is."
  silence:
    with: warmth
    why: "Your friends seem to value you more than they think to say."
    for: "You are warm about your friends, and could list what you love in each of them without stopping to think."
    against: "Friends seldom say these things aloud, so mostly you get jokes and arrangements. On a low day, that leaves you little to hold on to."
    close: "You do not always say how fond you are either, so their silence need not worry you. Tell one friend today what you like about them, without asking for anything back."
  others:
    with: steadiness
    why: "A friend's manner towards you depends a good deal on how their own life is going."
    for: "You are steady, the same friend in good times and bad, whatever mood other people are in."
    against: "Someone who feels behind in life can be flat about your news or quick with a dig. Playing down your own happiness would cheer nobody up."
    close: "So carry on as you are, and do not blame yourself for their mood. Take your next good news to whoever is best at being pleased for you."
  ideal:
    with: openness
    why: "Your friends can like you very much without liking every single thing about you."
    for: "You are easy-going about their oddities. A friend can be always late, or repeat stories, and you would not swap them."
    against: "It is tempting to expect more of yourself, and try never to be tiresome at all. That makes you careful and quiet, and hides what they like in you."
    close: "Allow yourself the same few oddities that you allow them. Next time you are enjoying a subject, finish what you were saying without apologising."
  past:
    with: support
    why: "Your friends may like you better than a worried moment allows you to believe."
    for: "You have at least one person who has seen you at your least impressive and stayed just as friendly."
    against: "Anyone who has ever been left out keeps watching for it, and can find it in quite innocent things."
    close: "So check the old fear against the person who stayed. Tell them, lightly, that you sometimes worry about this, and listen to what they say."
  strain:
    with: warmth
    why: "Coolness in a friend is often plain tiredness."
    for: "You are kind, and quick to notice when somebody is not quite themselves. People value that in a friend."
    against: "When everyone is tired, replies get short, and it is easy to decide that you are a nuisance. Then you withdraw just when company would help you both."
    close: "So be kind, and assume that they are tired before you assume that they are cross. Ask “How are you, really?” of the friend who has seemed most distant."
