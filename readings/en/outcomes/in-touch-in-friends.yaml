# Whether a friend will get in touch, or why a friend has gone quiet. There may have been no quarrel at all.
"yes": "You look likely to hear from {{ person.obj }} again."
almost: "You will probably hear from {{ person.obj }}, with an apology for the gap."
not-yet: "{{ person.nom | capitalize }} seems likely to stay quiet a little longer."
"no": "The cards do not see {{ person.obj }} making the first move just now."
dated: "{{ person.nom | capitalize }} may get in touch {{ time }}."
early: "You may have some small sign of {{ person.obj }} {{ time }}."
undated: "No date shows yet for hearing from {{ person.obj }}."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [strain, delay]
      "yes": "The cards think you will hear from {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, probably starting with “sorry, it's been ages”."
      lead: "The cards think your friend has gone quiet because life is full, and is as fond of you as ever."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friendship that can stand a gap. You are someone it is easy to come back to."
      against: "Against you was {{ card.nom }}, the busy spell in which replies get put off. The later they are, the harder they feel to write. But it {{ deed }}, so that spell may be ending."
      close: "The friendship is still there, and you can make it easy to pick up. Send a short, cheerful line that needs no apology in return. “Thinking of you, no rush” is plenty."
  failed:
    - helps: [warmth, steadiness]
      hinders: [strain, silence]
      almost: "You should hear from {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, but it may be later and shorter than you would like."
      not-yet: "{% if known %}{{ person.obj | capital }}{% else %}Your friend{% endif %} may stay quiet a while longer, for reasons that are probably not about you."
      "no": "The cards do not see {% if known %}{{ person.obj }}{% else %}your friend{% endif %} getting in touch first just now."
      lead: "Your friend may have a lot on, and the cards would not take the silence personally."
      for: "{{ card.nom }}, which {{ deed }}, stands for your care. You noticed that someone had gone quiet, and not everybody would."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever is taking up your friend's energy. When people are stretched, even a message to someone they love can feel like one more job."
      close: "You can show that you care without asking for anything back. Send one kind message, and then leave it for a while. If the silence is really unlike them and you are worried, ask someone who sees them whether all is well."
    - helps: [support, openness]
      hinders: [silence, doubt]
      almost: "{% if known %}{{ person.obj | capital }}{% else %}Your friend{% endif %} may well get in touch, but could be waiting for you to go first."
      not-yet: "The cards do not expect a message from {% if known %}{{ person.obj }}{% else %}your friend{% endif %} just yet, so try not to watch for one."
      "no": "The cards would not count on hearing from {% if known %}{{ person.obj }}{% else %}your friend{% endif %} for now, and do not blame you for it."
      lead: "The cards cannot see why your friend is quiet, but they doubt it is the reason you fear."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the other people in your life. One quiet friend does not mean that you are short of people who like you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of guessing. With no word to go on, you go back over the last conversation, looking for what you did wrong."
      close: "Talking to someone will do you more good than guessing. If you have not written lately, send a simple hello. If you have, let it rest, and make a plan this week with a friend who is easier to reach."
details:
  rift:
    signs: ["had a stupid|silly|big? fight|row|argument, fell out, since i got with, since we argued"]
    note: "When a silence has a cause, the other person is often less angry by now than unsure how to begin."
    counsel: "Send one message that names what came between you and says that you miss {{ they.obj }}, then leave it to be answered."
    avoid: [failed.doubt, failed.strain, failed.others, failed.ideal, failed.haste, out.warmth, out.openness]
  my-trouble:
    signs: ["since my divorce|diagnosis|breakup|separation, since my _ died"]
    note: "Some friends vanish at a hard time because they do not know what to say, and it is a failure of nerve that you did not earn."
    counsel: "If you want {{ they.obj }} back, say that you need ordinary company and no wise words, and lean meanwhile on those who stayed."
    avoid: [failed.ideal, failed.haste, failed.strain, out.warmth, out.openness]
  their-change:
    signs: ["after|since her|his wedding, since she|he got married, dropped us all, really into"]
    note: "A new chapter can swallow a person whole for a while, and old friends are what they look for on coming up."
    counsel: "Send one friendly line that asks nothing about the new life, so that {{ they.nom }} will know the way back is easy."
    avoid: [failed.haste, failed.ideal]
  daily:
    signs: ["used to talk daily, used to talk|text|speak every day, stop~|stopped sending|replying"]
    note: "When a steady stream of messages stops, something has usually changed in the sender's life, and it is fair to ask what."
    counsel: "Write to {{ they.obj }} privately, say that you have missed the usual chatter, and ask whether all is well."
    avoid: [failed.ideal, failed.haste]
  new-partner:
    signs: ["new boyfriend|girlfriend|man|partner, got|has a boyfriend|girlfriend"]
    note: "New love makes people vanish for a season, and most come back rather sheepish and in need of their friends."
    counsel: "Offer one definite date for just the two of you, and say that you miss {{ they.obj }} without mentioning the new romance."
    avoid: [failed.strain, failed.doubt, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          "yes": "You should hear from {{ person.obj }} again once the first excitement of the new romance wears off."
          lead: "Most likely {{ person.nom }} is wrapped up in the new romance and has not noticed how long it has been."
          for: "For you is {{ card.nom }}, which {{ deed }}: a friendship that was there first. Sooner or later, anyone in love wants an old friend to tell all about it."
          against: "What came between you is {{ card.nom }}, the new relationship that has been taking every free evening. But it {{ deed }}, and even the happiest couples eventually look up and wonder what everyone else is doing."
          close: "There should be room for you and the romance before long. Send {{ person.obj }} something that would make you both laugh, and leave out how many weeks it has been. That makes it easy to write back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "You will probably hear from {{ person.obj }}, though less often than before the new romance."
          not-yet: "It may be a while before {{ person.nom }} comes up for air from the new relationship."
          "no": "While the romance is this new, do not count on {{ person.obj }} to get in touch first."
          lead: "The new romance is probably taking all the time that {{ person.nom }} used to have for friends."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It shows how much the two of you have shared, which no new partner can catch up on in a few months."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a couple's diary. The spare evenings that used to be yours are now taken without anyone deciding it. It hurts to be dropped, even absent-mindedly."
          close: "A good friendship can outlast a few months of coming second to a romance. Tell {{ person.obj }} you miss the company and offer a weekday lunch, which couples seldom have booked. Then spend your weekend with other friends."
  baby:
    signs: ["had the|a|her baby, new baby, newborn, gave birth, became a mum|mom|dad"]
    note: "With a new baby, whole weeks go by in which a message is read at four in the morning and never answered."
    counsel: "Offer to come by with food for half an hour, and say that the house and the baby may be in any state."
    avoid: [failed.ideal, failed.doubt, out.openness]
  always-first:
    signs: ["text* first, stop* texting, one who organises|organizes|texts|calls|rings, always me, always the one"]
    note: "When one friend always goes first, the others learn to wait for it, and that is habit more often than indifference."
    counsel: "Tell one friend that it would make your day to hear from them first, since they may never have thought of it."
    avoid: [failed.strain, failed.delay, failed.doubt, out.warmth]
  posting:
    signs:
      - "posting, posts, on read, stories, is online, been online, active"
      - "on insta|instagram|tiktok|facebook|snapchat, snap score, liking other, green dot, left me on seen|opened, viewed my story, tweeting, shows online, posted"
    note: "Posting takes no effort and a proper reply takes some, so the one tells you less about the other than it seems."
    counsel: "Mute the posts for a while, and send one short question that can be answered in five words."
    avoid: [failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} has not dropped you, and you should hear something before long."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for a friendship that can survive a gap. Good friends often get the slowest replies, because they deserve a proper one."
          against: "Against you was {{ card.nom }}, the habit of checking who has been online. But it {{ deed }}, and the silence should end. Scrolling takes no effort, while a real answer waits for a quiet moment and then becomes embarrassingly late."
          close: "The friendship is sounder than it looks on a screen. Send {{ person.obj }} something light that needs no apology in return, such as a joke you would both get, and then close the app."
      failed:
        - helps: [warmth, support]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} will probably get back to you, though later than feels polite."
          not-yet: "{{ person.nom | capital }} may stay quiet a while longer, and that need not be about you."
          "no": "{{ person.nom | capital }} may not be the one to break the silence, but do not assume you did something wrong."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the kind of friend who notices an absence, and it is fair to feel hurt by this one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever is going on at the other end. What shows online tells you very little about that. People can look cheerful in public and have no energy for a real conversation."
          close: "You can show {{ person.obj }} that you care without keeping watch. Send one message saying “Thinking of you, no rush,” then stop checking and talk to a friend who has time for you today."
  online:
    signs: ["online friend, discord, pen friend|pal, penpal, by post"]
    note: "When a friendship runs through one channel, any small upset in someone's life can cut it off without their meaning to."
    counsel: "Leave one message where {{ they.nom }} will see it on returning, saying that you hope all is well and there is no hurry."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} is likely to turn up online again, and to be glad that you noticed."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} has probably been pulled away by life offline, and not by anything you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. The hours you spent together were real, whatever they were spent on, and people come back to where they were liked."
          against: "{{ card.nom }} is the single thread that the friendship hangs by. A broken computer or a busy month can cut it with no goodbye. It {{ deed }}, so the interruption looks temporary."
          close: "Make it easy to come back without a long explanation. If there is anywhere to leave it, send {% if known %}{{ person.obj }}{% else %}your friend{% endif %} one cheerful line saying that it would be good to catch up, and carry on enjoying the place meanwhile."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} may come back online, though less often than before."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} looks likely to stay offline for a while yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} may not be back online, and that would not mean that you were dropped."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} seems to have stepped away from that whole corner of the internet, more than from you."
          for: "You have {{ card.nom }}, which {{ deed }}. This was a real friendship, and you are allowed to miss it as much as any other."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all of a life that you could not see. People log off for exams, work or a rest, meaning to be back in a week. You are left with a grey dot and no neighbour to ask."
          close: "One kind message is all that you need to leave, and it will keep. Tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %} that there is no hurry, resist searching elsewhere, and say hello to someone else who is still around."
  old-friend:
    signs: ["old|childhood|school best? friend|mate|colleague, friend from home|school|uni"]
    note: "Old friends keep a slower clock, and a gap that would end a new friendship hardly marks a long one."
    counsel: "Send an old photograph or a memory that only the two of you share, and give it a few weeks."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          "yes": "You may well hear from {% if known %}{{ person.obj }}{% else %}an old friend{% endif %} again, quite out of the blue."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}An old friend{% endif %} has probably meant to get in touch more than once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a shared past that nobody else can supply. Sooner or later something comes up that only you would find funny, and then you are wanted."
          against: "Against you was {{ card.nom }}, the embarrassment of having left it so long. But it {{ deed }}. Old friends often put off writing because they feel that by now it would have to be a really good letter."
          close: "An old friendship can stand a long gap, and needs very little to start again. If you have not written lately, send a photograph from the old days with “This made me think of you.”"
      failed:
        - helps: [warmth, openness]
          hinders: [delay, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}An old friend{% endif %} would probably like to be in touch, but may not be the one to start."
          not-yet: "Word from {% if known %}{{ person.obj }}{% else %}an old friend{% endif %} may be a while coming, since old friendships keep a slow clock."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}an old friend{% endif %} getting in touch unprompted, however fondly you are remembered."
          lead: "The silence from {% if known %}{{ person.obj }}{% else %}an old friend{% endif %} is more likely a full life than a cold heart."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still think of this friendship after all this time, and such things are seldom remembered on one side only."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for lives that no longer overlap. Nothing brings you together by accident now, and “I must get in touch” is a thought that people can have for years, usually while driving."
          close: "If you want to hear from an old friend, it may fall to you to make it easy. Check that you have the right address, send a few undemanding lines if you have not already, and let it rest there."
  left-on-read:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} should answer your message soon, probably beginning with “sorry, only just”."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} most likely saw your message at a bad moment and meant to answer later."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} should answer your message {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a friendship that feels safe. People answer the boss at once and keep their friends waiting, because friends will still be there."
          against: "The hold-up was {{ card.nom }}, the plan to reply properly when there is time. Nothing delays a message like it. It {{ deed }}, so that moment seems near."
          close: "One slow reply changes nothing between you. Put the phone in another room for the evening, and if you need an answer for something, send a cheerful nudge tomorrow."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} will probably reply, but may need a nudge first."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} may leave your message a bit longer, for reasons that have little to do with you."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} may never get to that particular message, which is not the same as dropping you."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} seems to have a lot on, and your message has slipped down the list."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} is being slow, so look for a reply {{ time }}."
          undated: "There is no telling when {% if known %}{{ person.nom }}{% else %}your friend{% endif %} will reply, as your message may have slipped out of sight."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a whole friendship to go on, and this is a single message."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a busy day that you cannot see. Once a message is opened, it stops asking to be answered. You have reread it five times for anything wrong, while your friend may honestly think it has been dealt with."
          close: "It stings to be left waiting, but a second message between friends costs no dignity. Give it another day or two, then send something that takes one word to answer."
  group-chat:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "The group chat should pick up again, and the quiet{% if known %} from {{ person.obj }}{% endif %} does not look aimed at you."
          lead: "The quiet{% if known %} from {{ person.obj }}{% endif %} in the group chat looks like busy lives and too many notifications, and nothing you said."
          for: "{{ card.nom }}, which {{ deed }}, shows that the friendship is still there. People go quiet in a chat, mute it, even leave it, and remain just as fond of everyone in it."
          against: "Against you was {{ card.nom }}, the way a message to everybody is nobody's job to answer. It {{ deed }}, so expect some life soon. One reply usually brings four more."
          close: "Your friends probably just need something easy to respond to. Give it a day, then share an old photograph or a question with a one-word answer, and message directly anyone you particularly miss."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "You should hear from {% if known %}{{ person.obj }}{% else %}your friends{% endif %} again, though perhaps outside the group chat."
          not-yet: "The quiet{% if known %} from {{ person.obj }}{% endif %} in the group chat may last a while, until there is some news."
          "no": "The group chat may not get back to what it was, but the friendships can outlast it."
          lead: "The group chat seems to have become a chore{% if known %} for {{ person.obj }}{% endif %}, which says little about you."
          for: "You have {{ card.nom }}, which {{ deed }}. You notice when friends go quiet, and every group needs someone who does."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. In a group, everyone reads at a bad moment and assumes another person will answer. Nobody has decided to ignore anyone, but it feels like speaking up at a party just as the music stops."
          close: "You will get a warmer answer by writing to one friend at a time. Leave the group chat alone for a few days, and send {% if known %}{{ person.obj }}{% else %}the one you miss most{% endif %} a hello by name."
  pen-friend:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          "yes": "You are likely to hear from {% if known %}{{ person.obj }}{% else %}your friend{% endif %} again, in a letter that begins with an apology."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your friend{% endif %} has probably been meaning to write, and waiting for time to do it properly."
          for: "For you is {{ card.nom }}, which {{ deed }}. A friendship kept up by post is kept up on purpose, stamp by stamp, and is not lightly dropped."
          against: "{{ card.nom }} is the gap itself. The longer a letter is owed, the better it has to be, and so it gets put off again. It {{ deed }}, so the wait may be nearly over."
          close: "You can make replying easier by writing out of turn. Send {% if known %}{{ person.obj }}{% else %}your friend{% endif %} a postcard with one piece of news, and say that two lines back would be a treat."
      failed:
        - helps: [warmth, support]
          hinders: [silence, delay]
          almost: "You will probably hear from {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, though it may take a second letter from you."
          not-yet: "It may be some time yet before a letter comes from {% if known %}{{ person.obj }}{% else %}your friend{% endif %}."
          "no": "A letter from {% if known %}{{ person.obj }}{% else %}your friend{% endif %} may not come by waiting, so try another way of asking."
          lead: "Something ordinary may have interrupted the letters from {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, such as a move or lost post."
          for: "You have {{ card.nom }}, which {{ deed }}. It is all that you have written to each other, and one empty stretch takes nothing from it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little the post can tell you. An envelope goes astray, an address changes, or writing becomes a chore, and it all looks the same on the doormat. Naturally you worry."
          close: "It is no intrusion to ask after a friend. Send {% if known %}{{ person.obj }}{% else %}them{% endif %} a short card with your telephone number, and your address on the outside. If you know a relative or neighbour of theirs, a friendly enquiry would be quite in order."
out:
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} will want your company as soon as life is less hectic."
    for: "You are warm and restful to be with, the kind of friend in front of whom nobody has to be on form."
    against: "Life may simply have been tiring, and {{ they.nom }} should soon have energy for friends again."
    close: "So be as restful as ever when you do hear from {{ they.obj }}. Suggest something that takes no effort, such as a walk or a cup of tea."
  steadiness:
    with: delay
    why: "Your friendship with {{ person.obj }} is the kind that picks up again after a gap."
    for: "You have been constant, and have never made {{ they.obj }} earn your friendship afresh each week. That makes it easy to come back."
    against: "The putting off has nearly run its course. You have been on {{ they.its }} mind too often for it to go on much longer."
    close: "You have been patient through this gap, and a plan would make the next one shorter. When you do hear, fix a day to meet before the conversation ends."
  openness:
    with: silence
    why: "Sooner or later something will happen that {{ person.nom }} can tell only to you."
    for: "You are curious about your friends' lives, and you want to hear the whole story. Few people are so satisfying to tell things to."
    against: "The quiet between you is about ready to break. It seems that there was simply no occasion to talk."
    close: "So meet {{ they.its }} news with your usual curiosity, and make no remark on the quiet. Keep a story of your own ready to trade."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may have little energy left for anybody just now, even good friends."
    for: "You are a kind friend, the sort who can give a little without needing it returned the same day."
    against: "When someone is stretched, even a welcome message becomes a thing to be answered. Yours may be waiting precisely because {{ they.nom }} would like to answer it properly."
    close: "So the kindest thing is to ask nothing of {{ they.obj }} for now. If you write at all, say that you are thinking of {{ they.obj }} and that no reply is needed."
  doubt:
    with: clarity
    why: "Your friend's silence could have many causes, and most have nothing to do with you."
    for: "You have a clear memory. If something serious had passed between you, you would very likely know."
    against: "When you are unsure, it is easy to go over your last words, looking for the offence. By the tenth time, anything sounds rude."
    close: "So trust your memory, and stop searching for what you did wrong. Think of the last time that you went quiet on somebody you liked, and what the reason really was."
  delay:
    with: openness
    why: "{{ person.nom | capitalize }} has probably left it just long enough to feel embarrassed."
    for: "You are relaxed about how a friendship runs, and can start again in the middle as though no time had passed."
    against: "The longer a reply is put off, the more excuse it seems to need. So it slides to next week again."
    close: "Your easy manner can show {{ they.obj }} that no excuse is needed. When something funny reminds you of {{ they.obj }}, pass it on once, with no mention of the gap."
  others:
    with: support
    why: "{{ person.its | capitalize }} attention may have been taken up by other people for the present."
    for: "You have other friendships to draw on, including one or two that would grow quickly with a little more of your time."
    against: "Sometimes work, family or new friends take all of a person's time. It is easy to feel dropped, and to start counting who wrote last."
    close: "So stop counting, and give your attention to friends who have time for you. Ask one of them to meet this week."
  haste:
    with: steadiness
    why: "This silence may feel much longer to you than it does to {{ person.obj }}."
    for: "You are a steady friend, and what you have built with {{ they.obj }} will survive a quiet spell."
    against: "When you are impatient, it is tempting to send a sharp “Have you forgotten me?” That could turn a harmless gap into a quarrel."
    close: "So trust the friendship to last, and hold back the sharp message. Choose a day next week to think about it again, and leave it alone until then."
  ideal:
    with: clarity
    why: "{{ person.nom | capitalize }} may not keep in touch in the way that you would."
    for: "You see your friends as they are, and you know what this one is good at, which may never have been messages."
    against: "It seems only right that a real friend would write first half the time. Holding {{ they.obj }} to that rule turns every quiet day into a mark against the friendship."
    close: "So judge your friend by what you know {{ they.obj }} to be good at. Recall your last hour together, and decide whether that is worth the gaps."
