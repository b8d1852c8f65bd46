# Why a partner keeps the relationship out of sight or never posts the asker, and whether they will be open about it. Nobody is accused, and outing may be unsafe.
"yes": "{{ person.nom | capitalize }} looks likely to be open about being with you."
almost: "{{ person.nom | capitalize }} should become more open about you, a few people at a time."
not-yet: "{{ person.nom | capitalize }} does not seem ready to make your relationship public yet."
"no": "As things stand, the cards see {{ person.obj }} keeping the relationship private."
dated: "{{ person.nom | capitalize }} may be more open about the two of you {{ time }}."
early: "{{ person.nom | capitalize }} may take a first small step towards openness {{ time }}."
undated: "The cards show no date for {{ person.obj }} making things public."
open:
  why:
    out: "The reason looks more like caution than any doubt about you."
    failed: "Only {{ person.nom }} can give you the reason, but the cards find no fault in you."
whole:
  out:
    - helps: [warmth]
      hinders: [others, doubt]
      "yes": "{{ person.nom | capital }} does not seem ashamed of you, and should become more open about being with you."
      lead: "{{ person.nom | capital }} seems to be nervous of what people will say, and that is no judgement on you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how things are when it is just the two of you. With nobody to impress, people show what they really feel."
      against: "Against you was {{ card.nom }}, the worry about everybody's questions and opinions. Some people have good reason to be careful. But it {{ deed }}, so that worry may be fading."
      close: "What you have in private looks strong enough to bear a few people knowing. Tell {{ person.obj }} that being introduced properly matters to you, and ask who {{ they.nom }} would feel comfortable starting with."
  failed:
    - helps: [clarity]
      hinders: [silence, others]
      almost: "{{ person.nom | capital }} may become more open about you, but probably not without being asked."
      not-yet: "{{ person.nom | capital }} does not look ready to be open about the two of you yet."
      "no": "{{ person.nom | capital }} is likely to keep your relationship private for now, and that is no measure of your worth."
      lead: "{{ person.nom | capital }} may have a reason for keeping quiet about you that has never been properly explained."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says that there is nothing vain about wanting to be acknowledged. Most people need to feel that they exist in the rest of a partner's life."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for a missing explanation. Shyness, family or real risk can all keep a person quiet, but when nobody says which, it is hard not to blame yourself."
      close: "You cannot choose who {{ person.nom }} tells, but it is fair to want the reason. Ask in private what makes it hard to be open, and whether that is likely to change."
    - helps: [warmth]
      hinders: [doubt, delay]
      almost: "{{ person.nom | capital }} will probably be open about you in time, though more slowly than you would be."
      not-yet: "{{ person.nom | capital }} may need longer before telling people that you are together."
      "no": "As things stand, do not count on {{ person.obj }} making your relationship public."
      lead: "{{ person.nom | capital }} may be unsure how to talk about your relationship, and so says little in company."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You would be proud to be seen together, and it is natural to want the same in return."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for something the two of you have not agreed. One person's “private” can feel very like “secret” to the other, most of all in front of friends."
      close: "You will feel less hidden once you have agreed what to tell people. Ask {{ person.obj }} how {{ they.nom }} would like to be introduced to a friend of yours, and then say what you would like to be called."
details:
  minor:
    signs: ["my teacher|coach, i am 12|13|14|15|16|17 & secret|older|tell"]
    warning: "The cards will not help to keep this one secret."
    note: "When someone older or in charge asks you to hide a relationship, that is a warning sign. Please tell an adult you trust."
  asked-secret:
    signs:
      - "keep us a? secret, keep it a? secret, asked me to keep, not tell anyone about us"
      - "keep us|it|things private|quiet|lowkey, keep us|it|things low key, keep it between us, under wraps, on the down low, on the dl, not want anyone to know, hush hush, not to tell anyone"
    note: "Being asked to keep a secret entitles you to know who it is from, and how long “for now” is."
    counsel: "Ask what the secrecy is protecting and when it will end, and keep one friend of your own who knows."
    avoid: [failed.haste, failed.ideal, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} looks likely to drop the secrecy and be open about you."
          lead: "The wish for secrecy seems to be about what other people would say, and is no fault of yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to have things in the open. Somebody who is good for you can stand being met by the people who love you."
          against: "Against you was {{ card.nom }}, the audience that {{ person.nom }} is worried about, with its questions and opinions. But it {{ deed }}, so that worry looks to be easing."
          close: "The secret was {{ person.its }} idea, but it is your life too, and you may talk about it. Think who you most wish knew, and let that person be the first to hear."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may go public in the end, but probably not until you say that the secrecy bothers you."
          not-yet: "{{ person.nom | capital }} does not look ready to give up the secret yet."
          "no": "As things stand, the cards see {{ person.obj }} keeping the two of you a secret."
          lead: "The cards cannot tell you why {{ person.nom }} wants secrecy, but you are entitled to the reason."
          for: "{{ card.nom }}, which {{ deed }}, says that your unease is reasonable. It is a strain to be happy about something and have to edit it out of your weekend."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for “for now”, which has no end built in. Whatever the reason, you are paying half the cost without having had half the say."
          close: "Your unease counts for as much as {{ person.its }} wish for secrecy, and you need no permission to talk about your own life. Choose one person who has always been on your side, and tell them how things stand."
  side:
    signs: ["side chick|piece|girl|guy, not introduced me to anyone, never met his|her friends|family"]
    note: "The cards accuse nobody, but having met no one in a partner's life is a real gap, and you are not imagining it."
    counsel: "Ask to meet one particular friend or relative this month, and go by whether a day gets fixed."
    avoid: [failed.haste, failed.ideal, failed.silence, out.warmth]
  not-out:
    signs:
      - "not out, closet*, come|coming out, dating a woman|man|girl|guy, as her|his roommate|flatmate, still her|his roommate|flatmate"
      - "family|parents do not know he|she is gay|bi|queer, think~ he|she is straight, not openly gay|bi, still in the closet"
    note: "Coming out has to go at its owner's pace, and it can still be lonely for you, which you are allowed to say."
    counsel: "Leave the coming out to {{ they.obj }}, and ask for one place or one friend with whom you can simply be a couple."
    avoid: [failed.ideal, failed.haste, failed.silence, out.steadiness]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks likely to be open about you in time, when it feels safe enough."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you are to each other in private. Being loved steadily is often what makes coming out seem possible at all."
          against: "Against you was {{ card.nom }}, the fear of how people will take it. But it {{ deed }}, and that fear may be shrinking. It was there long before you were, and is no measure of how much you are wanted."
          close: "The timing belongs to {{ person.obj }}, and you can still say that you long to be known. Ask whether there is one safe person who could be told first, so that you have somewhere to be a couple."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may come out to a few people, but the family could take much longer."
          not-yet: "{{ person.nom | capital }} does not seem ready to be open about you yet."
          "no": "Do not count on {{ person.obj }} coming out as things stand, though that is no measure of the love."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been careful with something that is not yours to tell, and that is a real act of love."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what your partner fears to lose. That may be a great deal. It is also lonely to be introduced as a friend, and both things are true at once."
          close: "You cannot set the date for {{ person.obj }}, but your own needs count too. Say which moments hurt most, without an ultimatum, and find someone outside the family's circle with whom you can talk freely."
  ashamed:
    signs:
      - "ashamed, embarrassed, dirty|little secret"
      - "embarassed, embarrased, proud to be seen, be seen with|w me, hiding me, am i his|her secret, not want to be seen"
    "yes": "The cards see no shame in how {{ person.nom }} feels about you."
    almost: "This looks more like {{ person.its }} awkwardness than any shame about you."
    not-yet: "The cards see reluctance in {{ person.obj }}, but nothing in you to be ashamed of."
    "no": "{{ person.nom | capitalize }} may go on keeping things quiet, but there is nothing in you to hide."
    note: "Being made to wonder that is painful, and reason enough to bring it up."
    counsel: "Tell {{ they.obj }} that being kept out of sight has made you wonder about shame, and notice whether that is met with concern."
    avoid: [failed.haste, failed.ideal]
    failed:
      doubt:
        with: support
        why: "Being left out of view tells you about {{ person.its }} comfort, and nothing about your worth."
        for: "You have people who are pleased to be seen with you, and they are not doing you a favour."
        against: "Self-doubt fills the gap where a reason should be. You start going over your looks, your job or your voice for the thing that must be wrong."
        close: "So take your measure from those who are proud of you. Then ask {{ they.obj }} for the real reason, which is not yours to guess."
      silence:
        with: clarity
        why: "{{ person.nom | capitalize }} may have no idea what conclusion you have been left to draw."
        for: "You can point to what actually happens, which is harder to wave away than a feeling."
        against: "It is a humbling question to ask, so it stays unspoken. Meanwhile each small omission seems to answer it for you."
        close: "So give one example, and say what it made you think. Someone who is proud of you will be sorry to hear it, and will change something."
      others:
        with: steadiness
        why: "If there is embarrassment here, it is likelier to be about being watched than about you."
        for: "You know that you want to be acknowledged, and you can hold to that without pleading."
        against: "Other people's opinions may weigh too much with {{ they.obj }}. That would explain it, but it leaves you paying for somebody else's nerves."
        close: "So change nothing about yourself. Name one occasion on which you would like to be included as {{ they.its }} partner, and see what happens."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does not seem to be ashamed of you, only slow to show things in public."
          for: "{{ card.nom }}, which {{ deed }}, stands for your sense of how a partner should behave. You would be glad to be seen together, and you are right to expect the same in return."
          against: "Against you was {{ card.nom }}, the hurt of being left out of the picture. It {{ deed }}, so that may be about to ease. When no reason is given, it is natural to suppose that the reason is you."
          close: "There is nothing in you to hide, and it is fair to want the affection to show outdoors too. Tell {{ person.obj }} one thing that would make you feel acknowledged, such as being properly introduced."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} is probably not ashamed of you, but may need telling how it feels to be kept out of sight."
          not-yet: "{{ person.nom | capital }} does not seem ready to be open about you yet, which is no reflection on you."
          "no": "{{ person.nom | capital }} may go on keeping you out of view, but there is nothing in you to be ashamed of."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to be with someone who is glad to be seen with you. That is an ordinary thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a reluctance that has never been explained. It could be shyness, family or something else, but you are the one left searching the mirror for a reason."
          close: "You do not need to become more presentable, and you do deserve an explanation. If it feels safe, ask {{ person.obj }} what makes being open about you difficult, and notice whether your hurt is taken seriously."
  in-person:
    signs:
      - "like a stranger, drops my hand, hold my hand, calls me his|her friend, introduces me as, ignores me"
      - "introduce|introduced me as, cold|distant|different in public, no pda, acts single, will not touch|kiss me in public, pretends not to know, around his|her friends"
    note: "Being played down to your face hurts more than any missing photograph, and it is fair to say so."
    counsel: "Describe one moment when {{ they.nom }} changed towards you in company, and ask for something definite next time, even just a proper hello."
    avoid: [failed.haste, failed.ideal, failed.silence]
    failed:
      others:
        with: clarity
        why: "What changes is who is watching, for you are the same in both places."
        for: "You have noticed exactly when it happens, and that tells you whose opinion is being minded."
        against: "Other people seem to have a say in how you are treated. {{ they.nom | capitalize }} may fear teasing or something worse, but the cost falls on you."
        close: "So ask about the audience. Find out what {{ they.nom }} would expect those people to do, and say what you need in front of them."
      doubt:
        with: support
        why: "It is hard to know which to believe, the private warmth or the public distance."
        for: "You have people who greet you the same way wherever they meet you, and that is a fair standard."
        against: "The two manners keep you in doubt. Each tender hour persuades you that you imagined the cold one, until it happens again."
        close: "So count both as real. Tell a friend what happens in company, and then tell {{ they.obj }} that you need the two to match."
      silence:
        with: steadiness
        why: "It is over in a second, and so it seldom gets properly discussed."
        for: "You can keep your composure at the time and still bring it up afterwards."
        against: "Silence lets it become the arrangement. You can hardly object in front of everyone, and once you are alone things are pleasant again."
        close: "So use one of those pleasant hours. Say how it feels to be kept at a distance in public, and ask what {{ they.nom }} could manage instead."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks likely to get better at showing in public that you are together."
          lead: "{{ person.nom | capital }} seems self-conscious about being watched, which is different from being ashamed of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want, which is to be treated as warmly in company as anywhere else. That is a fair thing to expect."
          against: "Against you was {{ card.nom }}, the worry about what other people will say. But it {{ deed }}, and the audience should matter less in time. They are mostly not even looking."
          close: "Whatever the reason for the shyness, you can expect to be acknowledged. Tell {{ person.obj }} how it feels when the warmth switches off, and name one sign that you would like in front of others."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may become warmer in public, but only after hearing how much this hurts."
          not-yet: "{{ person.nom | capital }} does not seem ready to act like your partner in front of others."
          "no": "{{ person.nom | capital }} is unlikely to change in public for now, and you deserve to be acknowledged."
          lead: "{{ person.nom | capital }} may be too worried about other people's opinions, and that is no fault of yours."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be treated as the same person indoors and out, and that is little enough to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whoever might be watching. Whatever the reason for the distance, you are the one left walking along with a spare hand."
          close: "Being sweet in private does not cancel how it feels in public. Describe one such moment to {{ person.obj }} and ask what was going on. Notice whether your hurt seems to matter as much as the onlookers do."
  acts-single:
    signs: ["act|acts|acting|looks single"]
    note: "Being private and seeming available are different things, and you may ask which this is."
    counsel: "Ask whether a stranger looking at {{ they.its }} page would know that {{ they.nom }} had a partner, and say why that matters to you."
    avoid: [failed.haste, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} should stop coming across as single, and start being open about you."
          lead: "{{ person.nom | capital }} may act single out of old habit, without having thought how it feels to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you count for more with {{ person.obj }} than outsiders would guess. Wanting that to show is perfectly reasonable."
          against: "Against you was {{ card.nom }}, a public self that has not caught up. Some people go on saying “I” long after it should be “we”, partly to dodge questions. It {{ deed }}, so that should begin to change."
          close: "If the feeling is there in private, admitting to it in public is not much to ask. At an easy moment, tell {{ person.obj }} that you can live with privacy, but that seeming single hurts. Give an example of what would help."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may stop acting single, but probably only after hearing how it feels to you."
          not-yet: "{{ person.nom | capital }} does not look ready to be seen as taken just yet."
          "no": "{{ person.nom | capital }} may go on seeming single for now, and that is no reflection on you."
          lead: "{{ person.nom | capital }} may like the freedom of seeming single, or may not see the two of you as you do."
          for: "{{ card.nom }}, which {{ deed }}, backs your instinct. Being private and appearing available are different things, and you are not being needy by noticing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: something left undefined. It proves nothing about anybody else. But while it stays vague, {{ person.nom }} gets to choose the story, and you get to feel like a rumour."
          close: "You are entitled to know how you are being described. If it feels comfortable, ask {{ person.obj }}, “When people ask whether you're seeing anyone, what do you say?” Think beforehand about which answers you could be happy with."
  work:
    signs: ["at work, work together, colleagues, office"]
    note: "There can be good reasons for discretion at work, but they should be reasons that you both agree on."
    counsel: "Ask what exactly would go wrong if people at work knew, and agree on when you will look at it again."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} should be open about you at work in time, and seems careful rather than ashamed."
          lead: "{{ person.nom | capital }} probably keeps you out of work talk to avoid the gossip, more than from any doubt about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that this matters enough to {{ person.obj }} to be kept away from people who would discuss it over the kettle."
          against: "Against you was {{ card.nom }}, the colleagues. Once they know, they know for good, and everything gets a raised eyebrow. Still, it is hard to be left out of so much of your partner's day. It {{ deed }}, so the caution should ease."
          close: "The secrecy will be easier to bear once it has an end that you have both agreed. Away from work, ask {{ person.obj }} what would need to be true before people could know, and who might be told first."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} may tell people at work eventually, but probably only a few, and after you ask."
          not-yet: "{{ person.nom | capital }} does not look ready for people at work to know about you yet."
          "no": "Do not count on {{ person.obj }} going public at work as things stand."
          lead: "{{ person.nom | capital }} may be protecting a position at work, without having weighed what the secrecy costs you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can understand discretion and still mind being a secret for eight hours a day."
          against: "Against you is {{ card.nom }}, which {{ deed }}: worry about what colleagues would make of it. That may be well founded. But it is a reason that never expires, and the arrangement may suit one of you much better than the other."
          close: "Keeping quiet at work should be a decision that you both have a share in. Ask {{ person.obj }} what exactly would go wrong if people knew, and whether there is a rule about it. Say which part you find hardest."
  ex:
    signs: ["ex, his|her kids|children"]
    note: "Telling a former partner or children can take careful timing, though it should come with some idea of when."
    counsel: "Ask what {{ they.nom }} would expect to happen once the ex is told, and what needs to be in place first."
    avoid: [failed.ideal, failed.haste, failed.silence]
  family:
    signs: ["family, parents, mum, mom, mother"]
    note: "Telling a family can carry costs that you cannot see, so ask what it is that {{ they.nom }} would dread."
  everything-else:
    signs: ["posts his|her|everything, crops, close friends"]
    note: "It stings more when other things do get shown, so it is a fair thing to ask about."
    counsel: "Say lightly that you have noticed what does make it onto the page, and ask in earnest why you do not."
    avoid: [failed.haste, failed.ideal, failed.silence, out.steadiness]
  status:
    signs:
      - "status, facebook official"
      - "single on facebook|fb, fb official, in his|her bio, profile still says single, listed as single"
    note: "Many people have not touched that setting in years, so it is weaker evidence than how you are introduced."
    counsel: "Say that the status matters to you, and ask whether there is any reason not to change it."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} seems happy to be known as yours, whatever the status says."
          lead: "{{ person.nom | capital }} has probably left the status alone out of inertia, with nothing to hide."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you are treated among real people. Being introduced and included is the status that counts."
          against: "Against you was {{ card.nom }}, the suspicion that an unchanged profile is a door left open. But it {{ deed }}, and the worry should go. Many people have not visited that setting for years, and dread the comments from their aunts."
          close: "The relationship looks more official than the profile does, and you can still ask for both. Tell {{ person.obj }} lightly that you would like it changed, since it may never have come to mind."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} will probably change the status, but only if you say that it matters."
          not-yet: "{{ person.nom | capital }} may not be ready to announce the relationship online yet."
          "no": "Do not count on {{ person.obj }} changing the status, though that alone proves nothing."
          lead: "{{ person.nom | capital }} may dislike announcing things, or may not realise what the status means to you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be acknowledged, and there is nothing shallow in that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a setting that is standing in for a conversation. You check it to find out how serious things are, and all it can tell you is that nobody has pressed a button."
          close: "What you really want to know is where you stand, and {{ person.nom }} can tell you that. Ask, “Are you happy for people to know we're together?” and bring up the status afterwards."
  long:
    signs: ["a year, <number>|two|three years"]
    note: "After that long, wanting to be acknowledged is hardly rushing anything."
    counsel: "Say how long it has been, name the one sign of being a couple that you want most, and ask for it this month."
    avoid: [failed.haste, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, delay]
          "yes": "After all this time, {{ person.nom }} does look likely to be open about being with you."
          lead: "{{ person.nom | capital }} seems to have kept you out of sight from habit, and may not know how much you mind."
          for: "{{ card.nom }}, which {{ deed }}, stands for the time you have had together. You are well past the stage when people keep quiet in case it comes to nothing."
          against: "Against you was {{ card.nom }}, a privacy that has outlived its reasons. The longer news goes untold, the more awkward it is to announce. But it {{ deed }}, and the habit looks ready to give."
          close: "You have been together long enough to ask to be acknowledged, and it need not take an announcement. Tell {{ person.obj }} what would be enough for now, whether that is a photograph or an introduction."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may yet be open about you, but after so long it will probably take your asking."
          not-yet: "Even after all this time, {{ person.nom }} does not seem ready to go public with you."
          "no": "{{ person.nom | capital }} looks likely to go on keeping you out of view unless something changes."
          lead: "{{ person.nom | capital }} seems comfortable keeping the relationship private, and after this long you are owed the reason."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been patient for a long time, and nobody could say that you were rushing things."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is an arrangement that suits only one of you. The person it suits has little reason to change it, so another year can go by the same way."
          close: "More patience is unlikely to get you acknowledged when so much has not. If you feel able to, tell {{ person.obj }} that being unseen hurts, and ask what would have to change. Listen for something you could put a date on."
  posting:
    signs:
      - "post~, insta*, launch*, facebook, story, socials"
      - "posted me, tiktok, on his|her grid|feed|page, profile pic|picture|photo, tag me, social media, pfp"
    "yes": "{{ person.nom | capitalize }} looks likely to show you off online."
    almost: "{{ person.nom | capitalize }} may well post about you, in a low-key way."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to put the two of you online yet."
    "no": "As things stand, the cards see {{ person.obj }} keeping the two of you offline."
    note: "What goes online is a poor measure of love, and how you are introduced in person is a better one."
    counsel: "Choose a photograph that you both like, and say that it would make you happy to see it posted."
    avoid: [failed.haste]
    failed:
      silence:
        with: clarity
        why: "A post may mean a great deal to you and hardly cross {{ person.its }} mind."
        for: "You know that what you really want is to be acknowledged, and that is a fair thing to want."
        against: "It can feel silly to ask for a post, so it goes unmentioned. Then every picture without you stings, and {{ they.nom }} may have no idea."
        close: "So say it once, plainly. Tell {{ they.obj }} what a picture of you both would mean to you, and listen to the reply."
      others:
        with: warmth
        why: "A post goes to everybody at once, and that may be the sticking point."
        for: "You want to be shown off because you are glad of each other, which is a sweet reason."
        against: "Other people come with it: relatives, exes, colleagues and all their comments. {{ they.nom | capitalize }} may be putting off the audience more than the photograph."
        close: "So lead with the gladness, and ask about the crowd. Find out whether there is anyone in particular {{ they.nom }} would rather tell in person."
      ideal:
        with: openness
        why: "{{ person.nom | capitalize }} may never be one for the grand announcement."
        for: "You could enjoy being acknowledged in more than one way, so long as it really happens."
        against: "Other couples' pictures set the standard. Beside a perfect caption, anything quieter can look like nothing at all."
        close: "So offer a choice. Name a story, a tag or an introduction to friends, and let {{ they.obj }} pick one for this month."
    whole:
      out:
        - helps: [warmth]
          hinders: [others, doubt]
          "yes": "The cards think {{ person.nom }} will post you, and be happy to show you off."
          lead: "{{ person.nom | capital }} seems happy with you, and only shy of posting because of who might comment."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a partner who is pleased to be with you. Some people enjoy a thing for a good while before it occurs to them to post it."
          against: "Against you was {{ card.nom }}, which stands for the audience. One photo of a couple brings out every aunt, ex and old classmate. But it {{ deed }}, so they should soon seem less daunting."
          close: "{{ person.nom | capital }} looks proud enough of you to risk a few comments. Next time you get a picture that you both like, say that you would be happy to see it posted, and leave it at that."
      failed:
        - helps: [clarity]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} will probably post you eventually, but may need telling that it matters."
          not-yet: "{{ person.nom | capital }} does not look ready to post you yet."
          "no": "{{ person.nom | capital }} is unlikely to post you for now, and that need not mean anything is wrong."
          lead: "{{ person.nom | capital }} probably has not posted you because posting means much less to {{ they.obj }} than it does to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to feel that your partner is proud of you, and that is fair. A photo is simply the easiest proof to point to."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that people use their accounts very differently. For one it is a record of what matters, and for another a place for jokes and scenery."
          close: "Saying what you want will get you further than checking the feed. Tell {{ person.obj }} what a post would mean to you. Meanwhile, notice how you are introduced in person, which is the better guide."
  friends:
    signs: ["friends, mates"]
    note: "Friends usually hear first, and often know more than you have been told."
    counsel: "Ask what {{ they.its }} friends know so far, and suggest meeting just one of them for something short and easy."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks likely to tell friends about you, and one of them may know already."
          lead: "{{ person.nom | capital }} seems more shy of what friends will say than unsure about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being on somebody's mind. A person who is happy with you has trouble getting through an account of the weekend without your name in it."
          against: "Against you was {{ card.nom }}, the dread of teasing and questions. Tell a group of friends anything and they all have an opinion by teatime. But it {{ deed }}, so that reluctance should be passing."
          close: "Being glad of you should soon count for more than a bit of teasing. Ask {{ person.obj }} which friend you would get on with best, and suggest a coffee with just that one."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} will probably tell friends about you, but one at a time and more slowly than you would like."
          not-yet: "{{ person.nom | capital }} does not seem ready to tell friends about you yet."
          "no": "As things stand, {{ person.nom }} looks likely to keep you and those friends apart."
          lead: "{{ person.nom | capital }} may be keeping you from friends out of worry about how they would take the news."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you want is modest and fair: to be a name that the friends have heard."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for the opinion of the group. People can have a part to play among their friends, and be afraid of changing it for reasons that have nothing to do with you."
          close: "You can leave the telling to {{ person.obj }} and still ask to understand the delay. In private, ask what would be hard about the friends knowing, and say how it feels to go unmentioned."
  cropped-out:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "{{ person.its | capital }} keeping you out of the picture looks more like worry about onlookers than shame about you."
          lead: "{{ person.nom | capital }} may be hiding you online because of who is watching, more than because of who you are."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you are treated when there is no screen involved. A profile is arranged for relatives, colleagues and old schoolmates, and can be a poor guide to the heart."
          against: "Against you was {{ card.nom }}, the sting of being edited out. But it {{ deed }}, so an explanation may be near. It is natural that it hurt, since removing something takes more deciding than not posting it."
          close: "If the reason is a harmless one, {{ person.nom }} can tell you it. Say how it felt to be taken out of view, ask who it is meant for, and post nothing yourself until you know."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may become more open about you, but you deserve to hear why you are hidden now."
          not-yet: "{{ person.nom | capital }} does not seem ready to have the two of you seen online yet."
          "no": "As things stand, {{ person.nom }} looks likely to keep you out of the picture, which is no verdict on you."
          lead: "{{ person.nom | capital }} seems to have a reason for keeping you out of view, and the cards cannot say what."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are not being silly about a photo. Wanting to be acknowledged by the person you are with is as ordinary as it gets."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being hidden without being told why. There can be serious reasons, such as family or safety, but with none given, you are left looking for the fault in yourself."
          close: "You can respect a need for privacy and still ask to understand it. If you feel able, ask {{ person.obj }} who knows about you in real life. Then consider whether the answer is one that you can be happy with."
  as-a-friend:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does not seem ashamed of you, and looks likely to start introducing you as more than a friend."
          lead: "{{ person.nom | capital }} seems to say “friend” out of awkwardness, while feeling a good deal more."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are being introduced, after all. {{ they.nom | capital }} wanted you there, and only stumbled over what to call you."
          against: "{{ card.nom }} is the shyness of saying the bigger word aloud, with all the questions that follow it. “Friend” gets everyone safely on to the weather. It {{ deed }}, so that should be wearing off."
          close: "You may only need to say which word you would like. In private, tell {{ person.obj }} that “friend” stung a little, and agree on something you would both be happy to hear at the next introduction."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may well come to call you a partner in public, but probably not without being asked."
          not-yet: "{{ person.nom | capital }} does not seem ready to introduce you as more than a friend yet."
          "no": "{{ person.nom | capital }} may go on introducing you as a friend, and that is no judgement on you."
          lead: "{{ person.nom | capital }} may be avoiding other people's questions by calling you a friend, without seeing how it hurts."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that this is more than friendship, and wanting it said is not vanity."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a reason you have not been told. It could be privacy, nerves about who is listening, or uncertainty about the word. Whichever it is, you are the one who has to smile and shake hands."
          close: "You are owed an explanation, even if the introductions take longer to change. When you are alone, ask {{ person.obj }}, “What would you like to call me?” Then say what you would like."
  never-their-home:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You look likely to see {{ person.its }} home, and to find the reason for the delay fairly ordinary."
          lead: "{{ person.nom | capital }} may be keeping you from the place out of embarrassment about it, more than doubt about you."
          for: "For you is {{ card.nom }}, which {{ deed }}: your good opinion matters. People will let anyone see the state of their home except the person they most want to impress."
          against: "Against you was {{ card.nom }}, the mystery that has grown around that front door. But it {{ deed }}, and an explanation should come. Mess, housemates or a cramped room get harder to own up to the longer they have been kept back."
          close: "Make it easy to admit, and you should soon know whether that is all it is. Tell {{ person.obj }}, “I'd love to see where you live, just as it is,” and suggest ten minutes on a particular day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, delay]
          almost: "You may get to see {{ person.its }} home, but probably only by asking outright."
          not-yet: "{{ person.nom | capital }} does not look ready to have you round, and you are owed some idea of why."
          "no": "Do not count on {{ person.obj }} inviting you home while the subject keeps being sidestepped."
          lead: "Something is making {{ person.obj }} keep home separate, and only {{ they.nom }} can tell you whether it is trivial."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wanting to see where your partner lives is about as ordinary as wishes get, and you are right to have noticed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a whole part of {{ person.its }} life that you have to take on trust. The reason could be a sink full of dishes or something that matters more. Each missed chance seems innocent enough, and it is the total that needs explaining."
          close: "You can do without the visit for now more easily than without the reason. Ask, “I've never been to yours. Can you tell me why?” and leave bigger commitments until the answer makes sense to you."
  their-children:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} looks likely to tell the children about you, after some working up to it."
          lead: "{{ person.nom | capital }} has probably not told the children because their reaction matters so much, and so do you."
          dated: "{{ person.nom | capital }} looks likely to tell the children about you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: this is serious enough to be hard to announce. Children are often told last, because once they know, it is real."
          against: "Against you was {{ card.nom }}, a parent's dread of upsetting them. But it {{ deed }}, and the nerve should come. Even grown children can make a parent feel like a teenager caught coming in late, and quite often they have already guessed."
          close: "{{ person.nom | capital }} will find the telling easier with your understanding and a gentle nudge. Ask what {{ they.nom }} would be most afraid of hearing from the children, and say that being known about would be enough to begin with."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} will probably tell the children about you, but later than feels fair."
          not-yet: "{{ person.nom | capital }} is not ready to tell the children about you yet."
          "no": "Do not count on {{ person.obj }} telling the children while keeping quiet stays so easy."
          lead: "{{ person.nom | capital }} may be keeping you from the children out of guilt or fear of their reaction, more than doubt about you."
          dated: "{{ person.nom | capital }} is likeliest to tell the children {{ time }}, once you have said what the secrecy costs you."
          undated: "There is no date yet for the children being told. {{ person.nom | capital }} first has to face how they might take it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can respect a parent's caution and still mind being left out of the biggest part of {{ person.its }} life."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there is never a good week to tell the children. One of them always has something going on. Waiting spares everybody's feelings except yours, and so it can continue for a long while."
          close: "Your feelings belong in this decision along with the children's. Tell {{ person.obj }} what it is like to be unmentioned, and ask what would have to happen before they could know."
out:
  warmth:
    with: others
    why: "{{ person.nom | capitalize }} may have been cautious because this matters, and seems readier now to share it."
    for: "The affection between you is real, and happiness of that kind is hard to keep out of a conversation."
    against: "Other people's opinions are counting for less. The thought of who might say what is no longer enough to keep your name out of things."
    close: "As the audience matters less, the fondness has room to show. Talk about who might be told first, and decide it together."
  clarity:
    with: silence
    why: "What brings your relationship into the open is that you can say why it matters."
    for: "You are clear about what you want, which is to be known as {{ they.its }} partner. That is a reasonable request and an easy one to understand."
    against: "It is an awkward subject, but this looks a good time for it to be raised and properly heard."
    close: "So put your request plainly, now that there is room to talk. Ask how {{ they.nom }} would like to introduce you, and say which word you would choose."
  steadiness:
    with: past
    why: "{{ person.nom | capitalize }} seems to like being sure of a thing before announcing it."
    for: "You are constant, the same from one week to the next, and that makes it easier to speak of you as part of the future."
    against: "Any old habit of keeping private life private is relaxing. Whatever once made that seem wise has little to do with you."
    close: "Each ordinary, reliable week leaves less need for the old caution. Suggest something small with one or two people whom you both like, and go as a couple."
failed:
  silence:
    with: clarity
    why: "What feels like being hidden to you may feel like ordinary privacy to {{ person.obj }}."
    for: "You know your own mind, and you know that this is about being acknowledged as a partner."
    against: "It is an embarrassing thing to ask for, so the real reason easily goes unsaid. Then it can be brushed off as a fuss about appearances."
    close: "So be clear about the real reason. Tell {{ they.obj }} how it feels to go unmentioned, and ask what being open would mean to {{ they.obj }}."
  others:
    with: support
    why: "{{ person.its | capitalize }} reserve seems to have more to do with the audience than with you."
    for: "You have people who are proud to know you, and with them you never have to wonder how you will be introduced."
    against: "Going public invites opinions from relatives, friends and near strangers. {{ they.nom | capitalize }} may be dreading those, but you are the one left out."
    close: "Let those who are proud of you remind you what is fair to expect. Then ask {{ they.obj }} whether there is one safe person to tell first."
  doubt:
    with: clarity
    why: "Being kept out of view hurts chiefly because you cannot tell what it means."
    for: "You are honest with yourself, and you can judge how you are treated when nobody is watching."
    against: "Affection in private and no mention in public make a confusing pair. Left to explain the gap alone, you may start wondering what is wrong with you, and that is unfair."
    close: "Trust your own judgement over that guesswork. Write down what you would need in order to feel acknowledged, and ask {{ they.obj }} for the smallest thing on the list."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to need longer than you do before telling the world."
    for: "You are steady enough to hold to a reasonable wish without needing it met tonight."
    against: "In a hurt moment, anyone might want an announcement on the spot. You could get one, and still not know whether it was freely given."
    close: "So ask calmly, and leave {{ they.obj }} room to choose it. Raise it on a good day, and agree on a date to talk about it again."
  ideal:
    with: openness
    why: "{{ person.its | capitalize }} way of showing a relationship may be quieter than you hoped."
    for: "You are open-minded, and can recognise a compliment even when it comes in an unexpected form."
    against: "Other couples make it look so simple. It is easy to feel that only their kind of announcement would count."
    close: "Keep the wish to be acknowledged, and be flexible about the form. Think of three things that would count, and ask which {{ they.nom }} would find easiest."
  delay:
    with: warmth
    why: "{{ person.nom | capitalize }} seems to feel that telling people can always wait."
    for: "You are generous, and you can respect someone's reasons for privacy even when it costs you something."
    against: "The right moment is easily put off until after the next birthday or the next busy spell. Each wait sounds reasonable, but you are the one who does all the waiting."
    close: "So be as generous to yourself as you are to {{ they.obj }}. Decide how long you could happily go on like this, and say so kindly before that time runs out."
