# Whether to tell others about a relationship, or post it. Headlines name the telling, since the question may be put either way round.
doing: "telling people about the two of you"
"yes": "The cards are in favour of letting people know, if you both want to."
almost: "Let people know, once the two of you have agreed how."
not-yet: "Keep it between the two of you a little longer."
"no": "As things stand, the cards favour keeping the relationship private."
advice: "Agree it together, and tell those closest to you before you post anything."
whole:
  out:
    - helps: [warmth, support]
      hinders: [others, doubt]
      "yes": "The cards are in favour of telling people about {{ person.pair }}, if you both want to."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the relief of being open. It is lovely to be able to mention someone without editing the sentence first."
      against: "Against you was {{ card.nom }}, the worry about what everyone will say. It {{ deed }}, so the fuss should be short. Other people's news is only news for about a week."
      close: "A few days of questions is a small price for not having to hide. Agree together on who hears first, and start with someone who will be pleased. You can leave out anyone it would not feel safe to tell."
  failed:
    - helps: [warmth, steadiness]
      hinders: [others, haste]
      almost: "Tell people about your relationship, once you have both agreed who and how."
      not-yet: "The cards would keep your relationship to yourselves a little longer."
      "no": "The cards would not announce your relationship to everyone just now."
      for: "{{ card.nom }}, which {{ deed }}, stands for what the two of you have. It is just as real whether or not anybody knows about it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for other people's opinions. Once the news is out you cannot take it back, and one of you may have more to lose than the other."
      close: "There is no hurry, so you can go at a pace that suits you both. Ask each other what worries you most about people knowing. In the meantime, think of one trusted friend you could confide in, because private need not mean alone."
details:
  risk:
    signs: ["disown*, kick|throw me out, homophob*, not out, closet*, come|coming out, out him|her|them, unsafe, not safe, violent, abusive, stalk*"]
    warning: "The cards take no side where telling could cost either of you your safety or your home."
    note: "Privacy is nothing to be ashamed of, and each of you has the last word on your own news."
  attached:
    signs: ["affair, still married, his wife, her husband"]
    note: "While a marriage is still in the picture, this news is other people's too, and they should not get it second-hand."
  work:
    signs: ["at work, coworker~, colleague~, boss, hr, office, manager"]
    note: "Read your workplace's rules first, since some require you to tell a manager, especially if one of you reports to the other."
    counsel: "Read the policy together, and agree which of you would tell which manager before any colleague hears."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [silence, others]
          "yes": "Tell people at work that you are a couple, starting with whoever needs to know officially."
          for: "For you is {{ card.nom }}, which {{ deed }}. Saying it yourselves lets you pick the day and the tone. Two colleagues who announce it calmly are news until about Thursday."
          against: "Against you was {{ card.nom }}, the effort of keeping it quiet. Leaving five minutes apart and being oddly formal by the kettle is tiring, and fools fewer people than you think. But it {{ deed }}, and you could both relax."
          close: "Your relationship will cause less talk at work as a fact than as a rumour. Check that you both want it known, read the staff policy, and speak to a manager before the team."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, haste]
          almost: "Tell work about your relationship, once you have read the policy and agreed on what to say."
          not-yet: "Wait before telling your colleagues, unless the rules require you to declare the relationship now."
          "no": "Do not announce to the whole workplace that you are a couple, though a manager may need to know."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have somebody you would like to acknowledge, and you are thinking about both your jobs first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an audience that you will see every day. Colleagues cannot be untold, and afterwards each disagreement in a meeting is a tiff and each agreement is favouritism."
          close: "You can be honest with your employer without becoming the office serial. Look up the rules together, especially if one of you is senior, and decide who actually has to hear."
  children:
    signs: ["kids, children, my son|daughter"]
    note: "Children should hear it from you, in private, with time to have mixed feelings."
  ex:
    signs: ["ex, exs, divorce, widow*"]
    note: "Where there is a past that people remember, a quiet word to those it touches saves a good deal of hurt."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, others]
          "yes": "Go public with the relationship, after a private word with any friends whom the history touches."
          for: "For you is {{ card.nom }}, which {{ deed }}: the relief of having nothing to hide. With an ex in the story, secrecy tends to make things look worse than they are, and you get tired of editing your weekends."
          against: "Against you was {{ card.nom }}, people's long memories of who was with whom and how it ended. But it {{ deed }}, so the talk should die down quickly."
          close: "Most people take this kind of news better when they hear it from you. Think who would be most hurt to learn it from a photo, and tell them first if you are on good terms. Then keep the announcement simple."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "You can go public, but first tell any friends who would be hurt to hear it second-hand."
          not-yet: "Wait a little before announcing the relationship, while the old break-up is still fresh in people's minds."
          "no": "Do not spring the relationship on everyone at once, with an ex so much part of the story."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The relationship is just as real unannounced, and it does you credit that you are thinking about how the news will land."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the history. Others may still be on the previous chapter, with loyalties and opinions to match. Announce it now and you could spend more time explaining the past than enjoying the present."
          close: "Let the news out gradually, so that you can be happy without having to defend it. Agree with your partner on a single friend to tell, and ask that friend who else should hear it in person."
  family:
    signs: ["parents, mum, mom, dad, family, mother, father"]
    note: "A family's first reaction is often just surprise, and it is seldom their last word."
    counsel: "Choose a quiet, private moment with the relative you most want to tell, and let your partner know beforehand."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Tell your family that you are seeing someone, if it feels safe, starting with the easiest of them."
          for: "For telling is {{ card.nom }}, which {{ deed }}. It stands for being able to be happy out loud. It is tiring to edit somebody out of every account of your weekend."
          against: "Against it was {{ card.nom }}, the dread of the pause after you have said it. But it {{ deed }}. A family's first reaction is often just surprise, and they have not had your head start on the idea."
          close: "This is good news, and you can tell it that way without asking for approval. Check that your partner is ready, then pick an unhurried moment and begin with “I've met someone, and I'm happy.”"
      failed:
        - helps: [warmth, support]
          hinders: [others, haste]
          almost: "Tell your family about the relationship once you have one of them on your side."
          not-yet: "Wait to tell your family until you feel ready for their questions."
          "no": "Do not announce the relationship to the whole family at once, or just to get it over with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This person matters enough that you want them known, and when to share that is up to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody's opinion. Family news cannot be taken back, and it travels by teatime. Something that has belonged to two people suddenly has a committee."
          close: "Your relationship is no less real for being told to the family slowly. Think who is likeliest to be glad, and sound out only that person. If telling could put your home or safety at risk, it can wait."
  post:
    signs:
      - "post*, launch*, instagram, insta, facebook, fb, status, story, photo~, pic~, tiktok"
      - "profile pic*|photo, pfp, my|our bio, tag him|her|them, my followers, social media, socials, my|the grid, my feed, snapchat, announce ... online, public online, official online, show his|her face, selfie~"
    "yes": "The cards are in favour of posting, if you are both happy to."
    almost: "Post it, but ask first and choose the picture together."
    not-yet: "Keep the post in your drafts a little longer."
    "no": "As things stand, the cards favour keeping the relationship offline."
    note: "A post reaches everyone at once, so think who would be hurt to find out that way."
    counsel: "Show your partner the picture and the caption first, and post only what you would both be happy to leave up."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Post the two of you, so long as {{ person.nom }} is happy about it too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being proud of somebody. Wanting to show them off a little is one of the nicer reasons for posting anything."
          against: "Against you was {{ card.nom }}, the thought of everyone having an opinion. It {{ deed }}, so the fuss should be brief and friendly. Most people will think “oh, good” and carry on scrolling."
          close: "A post cannot do much harm to a relationship that you are both glad of. Let {{ person.obj }} approve the picture or the wording, and first tell anybody who would be hurt to find out online."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Post about {{ person.obj }}, once you have both agreed and told the people closest to you."
          not-yet: "Keep {{ person.obj }} off your feed for a little longer."
          "no": "The cards would not post the relationship just because people expect it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you have is real whether or not it is online, and there is some pleasure in having it to yourselves."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the audience. A post goes to your aunt, your colleagues and everybody you ever dated, all at once, and from then on they feel entitled to updates."
          close: "You can be proud of {{ person.obj }} without an announcement. Ask each other what a post would mean, since one of you may hear “private” as “hidden”. Meanwhile, send the photo to a friend who will love it."
  friends:
    signs: ["friends, group, mates, bestie"]
    note: "Friends have often guessed already, and mind the news much less than being the last to hear it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Tell your friends about {{ person.pair }}, since they are likely to be pleased and not very surprised."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have good news and people who like you, and it is a waste to keep them apart. At least one of them is waiting to say “I knew it”."
          against: "Against you was {{ card.nom }}, the worry that it will make things weird. It will, for about an evening, whereas the cover stories get weirder every week. But it {{ deed }}, and the teasing should be affectionate."
          close: "Your friends will mind the news far less than being the last to hear it. Check that you are both ready, and tell whoever is closest in person before it reaches the group."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Tell your friends, once {{ person.pair }} have agreed what you are and who should hear first."
          not-yet: "Keep it from your friends a little longer, until you are both ready for the questions."
          "no": "Do not announce the relationship to all your friends at once, before the closest have heard."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something that you are happy about, and you dislike hiding it, which speaks well of both the romance and the friendships."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody's opinions. Once friends know, the relationship becomes a group interest, and you will be asked things that you have not yet asked each other."
          close: "You can enjoy some privacy without making it a secret for ever. Agree on a date for telling, think who would be hurt to hear it second-hand, and avoid any outright fibs meanwhile."
  soft-launch:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Do the soft launch, as long as the other half of the picture is happy with it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are pleased about somebody and would like it to show a little. A hint lets you have that while the relationship itself stays yours."
          against: "Against you was {{ card.nom }}, the worry that it is too soon, or will jinx things. A photograph has no such powers, though your friends will examine it like detectives. But it {{ deed }}, and the attention should be fun."
          close: "A hint is about the right size for happiness that you want to keep partly private. Show your partner the post first, and decide what you will say to the first “WHO IS THAT”."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Soft launch once you have asked your partner, who may read more into it than your followers do."
          not-yet: "Hold the soft launch until {{ person.pair }} have said to each other what you are."
          "no": "Do not drop hints online that you are not ready to answer questions about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are happy enough to want to leave clues about, and that is lovely whether anybody sees them or not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that no launch is really soft. A hint is an invitation to guess, and somebody will have a name, a job and an opinion by teatime."
          close: "Your happiness will keep without an audience for now. Take the picture and send it to the one person it is about. You can always post it next month."
out:
  warmth:
    with: silence
    why: "Good news is hard to keep, and this does not need to be kept for ever."
    for: "You are glad of this person, and it shows. Those who are fond of you will mostly be pleased to know the reason."
    against: "The habit of editing your weekends is wearing off. Leaving one name out of every story has become more trouble than it is worth."
    close: "So let the gladness be seen. Check that you both feel ready, and begin with whoever will be happiest for you."
  steadiness:
    with: others
    why: "A relationship is ready for company when opinions would not shake it."
    for: "You are steady in what you feel, and can hear a little teasing or a nosy question without starting to wonder."
    against: "What people will say is mattering less. They will be interested for about a week, and then return to their own affairs."
    close: "So treat it as the ordinary fact that it is. Agree on a day together, and mention it without any build-up."
  clarity:
    with: doubt
    why: "Telling people is simple once you know what you are telling them."
    for: "You are clear about what this is, and about how much of it is anybody else's business."
    against: "The fear that saying it aloud will spoil it is fading. Being known about need not mean being on display."
    close: "So share the fact, and keep the details for yourselves. Settle on one sentence that you would both be happy to hear the other use."
failed:
  haste:
    with: steadiness
    why: "News like this can only be told once, and cannot be called back."
    for: "You can enjoy something quietly, and the relationship is just as real while few people know of it."
    against: "Excitement wants an audience at once. But an audience brings questions about the future, perhaps before the two of you have asked them yourselves."
    close: "So enjoy the quiet while it is useful. Pick a date a few weeks off, and ask each other again then."
  silence:
    with: warmth
    why: "The news belongs to two people, who may not have compared notes."
    for: "You care how your partner feels, and can ask about it without turning the question into a test."
    against: "It is easy to assume that you want the same thing. Then one of you feels hidden, or the other feels exposed, and neither says so."
    close: "So have the private conversation before the public one. Ask who your partner would like to know, and who not yet."
  others:
    with: support
    why: "Once people know, some of them will have opinions."
    for: "You have at least one person who will simply be glad for you, and that is a good place to start."
    against: "News travels faster than you can follow it, and changes on the way. The person you most wanted to tell carefully may hear it from someone else."
    close: "So widen the circle slowly, with an ally inside it. Agree on one discreet friend each, and tell only them for now."
  doubt:
    with: clarity
    why: "An announcement cannot settle where the two of you stand."
    for: "You can be honest about your reasons, and tell wanting to share something from wanting to be sure of it."
    against: "When you feel uncertain, going public can look like a guarantee. The congratulations are pleasant, but the question is still there the next morning."
    close: "So take the question to the one person who can answer it. Ask what you are to each other, before you tell anyone else."
  ideal:
    with: openness
    why: "It is easy to want more from the announcement than it can give."
    for: "You can let things happen naturally, and most couples become known simply by turning up together."
    against: "In the imagined version, everyone is delighted and says the right thing. A distracted “oh, nice” could then feel like a judgement on the two of you."
    close: "So leave out the unveiling, and let it come up in its own time. Agree what you will say if someone asks."
  past:
    with: warmth
    why: "Some people may still be attached to how things were before."
    for: "You are thoughtful about other people's feelings, and can give them time without apologising for your own."
    against: "You have had a while to get used to this, and they have had none. Anyone with an older picture of your life may need to catch up."
    close: "So let your tact set the order. Think who would find it hardest, and plan a private word well before any general news."
