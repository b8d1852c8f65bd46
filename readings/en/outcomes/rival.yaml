# Whether somebody else is after the person the asker likes or is with. Yes means no real threat. Nobody is accused and no fear is confirmed.
"yes": "The cards see no real rival for {{ person.its }} attention."
almost: "You seem to have little to fear from any rival."
not-yet: "No rival shows clearly, but you may not feel sure for a while."
"no": "The cards name no rival, but they cannot settle this worry for you."
dated: "Your worry about a rival may ease {{ time }}."
early: "A first bit of reassurance may come {{ time }}."
undated: "The cards cannot say when the worry about a rival will pass."
open:
  any:
    out: "The cards cannot read a third person's mind, but they see nothing here to unseat you."
    failed: "The cards cannot see into a third person's mind or phone, and they accuse nobody."
  feelings:
    out: "The cards see no feeling elsewhere that need trouble you."
    failed: "The cards cannot tell you what is felt for somebody else, and they confirm no fear."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, others]
      "yes": "You do not seem to have a real rival for {{ person.its }} affection."
      lead: "The other person probably matters far less to {{ person.obj }} than you fear."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you and {{ person.nom }} have that is yours alone. Somebody else being interesting takes nothing away from that."
      against: "Against you was {{ card.nom }}, the habit of comparing yourself. It {{ deed }}, so you can call off the contest. You know yourself on your worst mornings, and see any rival only at their best."
      close: "What you have is real, and the rival may be mostly guesswork. Next time the thought stings, suggest something that you would both enjoy, and leave all other names out of the conversation."
  failed:
    - helps: [clarity]
      hinders: [doubt, silence]
      almost: "There is probably nobody else, but you may not believe it until you hear it from {{ person.obj }}."
      not-yet: "It is too soon to know whether {{ person.nom }} likes anyone else, and nothing looks settled."
      "no": "You cannot be sure where you stand with {{ person.obj }}, but that does not mean there is someone else."
      lead: "Your worry may be less about anyone else than about where you stand with {{ person.obj }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your fairness. You are still asking the question, and have not mistaken a fear for a fact."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for not knowing where you stand. When you are unsure what you are to somebody, anyone they mention can look like a rival, and ruling out one only makes room for the next."
      close: "The fair question to ask is about the two of you, since no news of a rival will settle that. Work out what you would need to hear from {{ person.obj }}, and whether it is something you could ask for."
    - helps: [steadiness]
      hinders: [others, strain]
      almost: "You probably have less competition for {{ person.obj }} than you think, though the worry may linger."
      not-yet: "It is too early to tell whether anybody else matters to {{ person.obj }} in that way."
      "no": "Only {{ person.nom }} can tell you whether anyone else matters, and the cards confirm nothing that you fear."
      lead: "Only {{ person.nom }} knows how much the other person matters, and guessing is wearing you out."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you are when you are not worrying about this. None of that changes with who else is in the room."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for comparing yourself with a rival. That is a competition with no rules and no closing date, where their every good point feels like a mark off yours."
      close: "You are better company as yourself than as a contestant, whatever {{ person.nom }} turns out to feel. Go a few days without looking for clues, and spend one of the evenings with a friend who is always pleased to see you."
details:
  soft-launch:
    signs: ["soft|hard launch*"]
    warning: "The cards cannot tell you who that is, or what it means."
    note: "It is a horrible way to be left wondering. You are entitled to ask where you stand, and to get a plain answer."
  distant:
    signs:
      - "reason|why he|she is distant|cold, reason|why he|she has been distant|cold, been|gone|acting|being distant|cold, on his|her mind"
      - "pulling away, pulled away, gone quiet, gone off me, acting weird|strange|off|different, been off with me, withdrawn, stopped replying|texting, dry lately"
    note: "People go quiet for many reasons, and another person is only the one that comes to mind first."
    counsel: "Tell {{ person.obj }} that you have felt some distance lately, and ask what is going on without suggesting an answer."
    avoid: [failed.ideal, failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "Someone else does not seem to be the reason that {{ person.nom }} has been distant."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the bond between you, which looks to be still there under the quiet."
          against: "Against you was {{ card.nom }}, the urge to give the distance a face. But it {{ deed }}, and the suspicion should ease. Another person is the first explanation that comes to mind, while the true one is usually something as dull as work or sleep."
          close: "You will get closer by asking about the mood than about a rival. Tell {{ person.obj }}, “You seem far away lately, and I miss you,” and leave any other name out of it."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "There is probably nobody else, but something does seem to be on {{ person.its }} mind."
          not-yet: "It is too soon to blame anyone else for {{ person.obj }} being distant."
          "no": "The cards point to no rival, but only {{ person.nom }} can tell you what the distance is about."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have felt a change, and that deserves an answer whatever is causing it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being told nothing. A gap like that gets filled with a suspect, and once you have one, every glance at a phone looks like evidence."
          close: "The distance is what you know about, so start there. Describe to {{ person.obj }} one thing that has changed, ask what is going on, and say that a true answer would be easier than guessing."
  in-the-head:
    signs: ["name in his|her sleep, fantasis*, fantasiz*, dream~|dreamt about someone|another"]
    note: "What drifts through a person's head is not chosen, and it is a poor guide to what they want."
    counsel: "If it stays with you, say that it has left you unsettled, and ask for reassurance rather than an explanation."
    avoid: [failed.others, failed.silence]
  not-exclusive:
    signs: ["situationship, exclusive, seeing other, talking to other, dating other"]
    "yes": "The cards see nobody else taking {{ person.its }} attention from you."
    almost: "You seem to have most of {{ person.its }} attention, though nothing has been agreed."
    not-yet: "Whether there are others may stay unclear until it is talked about."
    "no": "The cards cannot say whether there are others, and only {{ person.nom }} can."
    note: "Until the two of you have agreed what this is, you may each be keeping different rules in good faith."
    counsel: "Decide whether you want this to be exclusive, and if you do, say so and ask {{ they.obj }} the same."
    avoid: [failed.doubt, failed.past, failed.ideal, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You seem to be the one {{ person.nom }} is really interested in, even though nothing has been agreed."
          lead: "The cards see {{ person.its }} attention settling on you, with the talk about it still to come."
          who: "Whoever else is about, {{ person.nom }} seems to want {{ kind }}, and that may well be you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you get on when you are together. That is rare enough in dating, and people who find it tend to lose their appetite for first drinks with strangers."
          against: "Against you was {{ card.nom }}, the days in between, which you have been filling with imaginary rivals. But it {{ deed }}. Most unexplained evenings turn out to be laundry."
          close: "What you have is promising enough to stand a question about other people. When you next feel close, tell {{ person.obj }} that you would like it to be just the two of you, if you would."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, others]
          almost: "You may well be {{ person.its }} favourite, but do not assume that you are the only one."
          not-yet: "It is too early to take it that {{ person.nom }} has stopped seeing other people."
          "no": "The cards cannot rule out other people, and only {{ person.nom }} can tell you."
          lead: "Whether {{ person.nom }} is seeing anyone else stays open until the two of you talk about it."
          who: "The cards name no rival, but a good person to talk this over with is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have found out that you would mind, and that is useful to know. It does not make you needy."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the conversation about where you stand. Until it happens, two people can keep quite different rules in good faith, each trying hard to look relaxed."
          close: "Since it matters to you, asking will cost less than weeks of wondering. Decide first what you want, then ask {{ person.obj }}, “Are you seeing other people? I'd like to know where we are.”"
  same-crush:
    signs:
      - "likes the same, so does my, both like, same boy|girl|guy"
      - "same crush, same person & like|likes|fancy|fancies, both fancy|want|love him|her, both have a crush, friend|bestie|mate also likes|fancies, friend|bestie|mate likes|fancies my crush, asked out the girl|guy|boy i like"
    note: "Liking the same person is nobody's fault, and the friendship will fare best if neither of you has to pretend."
    counsel: "Tell your friend that you like the same person, before either of you acts, and agree to be honest with each other."
    avoid: [failed.doubt, failed.haste, failed.past, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, others]
          "yes": "Liking the same person need not make you and your friend rivals, and the cards see the friendship holding."
          lead: "The cards name no winner, since your crush gets a say too, but they see your friendship coming through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how alike you and your friend are. You agree about most things, so it was only a matter of time."
          against: "Against you was {{ card.nom }}, the pretending, with each of you watching the other and being very casual. But it {{ deed }}, so the truth should soon be easier to say."
          close: "Whoever your crush turns out to like, you and your friend will do better without a secret. Say, “I think we like the same person,” and agree to be honest about whatever happens."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "You and your friend should get through liking the same person, after some awkward days."
          not-yet: "It is too soon to know whether your crush likes you, your friend or neither."
          "no": "The cards cannot promise that your crush will pick you, but it need not cost you your friend."
          lead: "The cards cannot say who your crush will choose, and it may well be neither of you."
          for: "{{ card.nom }}, which {{ deed }}, is your friendship. It has a good chance of outlasting this crush, and several more."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for turning this into a contest. You start comparing yourself with someone you love, over a person who may not know that there is a competition."
          close: "You cannot decide who gets liked, but you can decide how you and your friend treat each other. Talk about it before anything happens, and promise that neither will find out second-hand."
  ex-key:
    signs: ["ex & key|kids|children|calls"]
    note: "Old partners often stay tangled up in practical things, and it is reasonable to ask where the limits are."
    counsel: "As for the ex, choose the one arrangement that bothers you most, and ask {{ person.obj }} whether it could be changed."
    avoid: [failed.past, failed.ideal, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          "yes": "Your partner's ex looks more like a leftover habit than a threat to you."
          lead: "Most likely the ex is after convenience, and the old arrangements have simply never been tidied up."
          for: "{{ card.nom }}, which {{ deed }}, shows where you stand. You are the one your partner is with now, and what remains with the ex sounds mostly like chores."
          against: "The irritant is {{ card.nom }}: all the practical ties that outlast a relationship. Couples can split up in an afternoon and take years to sort out the keys and the shed. But the card {{ deed }}, which suggests that those ties are loosening."
          close: "A few leftover errands with an ex weigh very little against what you two have. Pick the arrangement that bothers you most, and ask your partner in an easy moment whether it could be done another way."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "The ex is probably no threat, but the old arrangements could do with some limits."
          not-yet: "It is too soon to tell whether your partner's ex wants anything more than the old convenience."
          "no": "Your partner's ex is unlikely to fade away unprompted, though that is no proof of any romance."
          lead: "The ex may simply be used to having a place in your partner's life, and nobody has suggested otherwise."
          for: "For you is {{ card.nom }}, which {{ deed }}: a reasonable sense of where things should stop. You can trust your partner and still wish you heard less about the ex."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the practical ties left over from their time together. Each is too trivial to object to, and so they all carry on, while you are left guessing what they mean."
          close: "Whatever the ex has in mind, the limits are for you and your partner to agree. Say how the arrangement feels from your side, without guessing at motives, and name one change that would put you at ease."
  ex:
    signs:
      - "his|her|their ex|exes, girlfriend~|boyfriend~|husband~|wife|partner~ is? ex, old girlfriend|boyfriend|flame, first love"
      - "baby mama|momma|daddy, his|her first love|wife|husband, former girlfriend|boyfriend|wife|husband, high school sweetheart, childhood sweetheart, mother of his kids|child|children"
    "yes": "The cards see no threat to you from that old relationship."
    almost: "You seem to have little to fear from that old relationship."
    not-yet: "The cards show no old love rekindling, but you may not feel sure for a while."
    "no": "The cards do not say that the past is coming back, but they cannot settle this worry."
    note: "An ex has history on their side, but that history includes the reasons why it ended."
    counsel: "Tell {{ person.obj }} how much contact with the ex would sit easily with you, and ask what seems fair from the other side."
    avoid: [failed.past, failed.silence]
    failed:
      past:
        with: clarity
        why: "What the ex may want matters far less than what {{ person.nom }} does about it."
        for: "You can see how you are treated now, and that counts for more than anything that happened before you."
        against: "The past is what makes this hard. Those two share a history that you were not part of, so any reminder can leave you feeling like the newcomer."
        close: "So keep your eye on the present. Notice whether the ex is talked about openly, and whether you are included in any plans to meet."
      silence:
        with: warmth
        why: "An ex is least trouble when the couple have agreed where the limits are."
        for: "You can raise this fondly, as someone who values what you have, without accusing anybody."
        against: "Keeping quiet for fear of seeming jealous is the risk. Then {{ they.nom }} cannot know which things you shrug off and which ones sting."
        close: "So say it kindly, and say it once. Tell {{ they.obj }} what sort of contact with the ex is fine by you, and what is not."
      others:
        with: steadiness
        why: "An old romance cannot be restarted by one person alone."
        for: "You have your own place in {{ they.its }} life, and need not win it afresh whenever the ex is mentioned."
        against: "Another person's intentions are the trouble, because you can neither know them nor change them. Trying to work them out could take up every evening."
        close: "So stay as you are, and leave the ex unwatched. If something oversteps the mark, take it to {{ person.obj }}, whose job it is to answer it."
    whole:
      out:
        - helps: [steadiness]
          hinders: [past]
          "yes": "{{ person.nom | capital }} does not look likely to go back to the ex, so you have little to worry about."
          lead: "Whatever the ex may be after, {{ person.nom }} does not seem to be looking back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the present, and you are the one in it. An ex can turn up, ring or reminisce, but it takes two to reopen anything."
          against: "Against you was {{ card.nom }}, their history, which from outside looks like a head start. It {{ deed }}, so it should count for less than you fear. You picture their best days, but {{ person.nom }} also remembers why it ended."
          close: "The ex has a past with {{ person.obj }}, and that past includes a break-up. If the subject is spoiling things, say once that it makes you uneasy. Then make a plan that belongs only to the two of you."
      failed:
        - helps: [clarity]
          hinders: [past, silence]
          almost: "The ex is probably no threat, though you may need to hear that from {{ person.obj }}."
          not-yet: "{{ person.nom | capital }} may not have worked out yet where the ex fits in, so the worry could linger."
          "no": "The ex may be around for a while, but nothing says that {{ person.nom }} wants to go back."
          lead: "The ex may be acting from habit as much as hope, and {{ person.its }} response is what counts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what you are comfortable with, and that does not make you possessive."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for old familiarity. People who were once a couple can slip into their old ease without meaning anything by it, and that is still hard to watch."
          close: "You cannot control the ex, but you can say what makes you uneasy. Pick the one thing that bothers you most, and think how you would tell {{ person.obj }} about it without making an accusation."
  work-wife:
    signs: ["work wife|husband|bestie"]
    note: "The nickname is irritating, but it usually describes shared lunches and shared complaints."
    counsel: "If the closeness bothers you, say so at home, and suggest a drink at which you can meet this colleague."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "The “work spouse” does not look like a threat to what you have with {{ person.obj }}."
          lead: "{{ person.its | capital }} “work spouse” is most likely an ally against the working day, with an irritating nickname."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have the real life, with the weekends and the plans. The office version consists mainly of sandwiches and complaining about the same manager."
          against: "Against you was {{ card.nom }}, the sting of hearing your place borrowed as a joke. But it {{ deed }}. Such friendships feel close because of the hours, and often do not survive a change of desk."
          close: "You can feel secure and still dislike the nickname. Tell {{ person.obj }} lightly that you would like to keep that title for home, and say yes to the next work drinks, where the rival will probably turn out to be very ordinary."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "The “work spouse” is probably harmless, but {{ person.nom }} should know that the joke bothers you."
          not-yet: "You may not feel easy about the “work spouse” until you have talked to {{ person.obj }} about it."
          "no": "The “work spouse” business may keep troubling you until {{ person.pair }} agree where the line is."
          lead: "The trouble with {{ person.its }} “work spouse” may be less about romance than about your feeling left out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what makes you uncomfortable, and you are allowed to mind without having anything to prove."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is a closeness that goes on where you cannot join in. A colleague gets the day's news while it is fresh, and because it is all called a joke, you feel humourless for objecting."
          close: "Talk about what you would like more of, and the colleague need hardly come into it. Tell {{ person.obj }} that the nickname stings, and ask what you would each be comfortable with if it were the other way round."
  liked:
    signs:
      - "he|she liked|likes|follows|followed ... pic~|photo~|post~|story|bikini|selfie~, bikini"
      - "keeps liking, liking her|other ... pics|photos|posts|pictures|selfies|stories, hearted her, thirst trap~, instagram model~, fire emoji~"
    note: "A like takes half a second and may mean as little, though you are allowed to say that it bothers you."
    counsel: "As for the likes, tell {{ person.obj }} once how they made you feel, and go by whether that is taken seriously."
    avoid: [failed.past, failed.others, failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          "yes": "Liking those pictures looks like thoughtless scrolling from {{ person.obj }}, and not a real interest in her."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for attention that costs something, such as time, plans and turning up. That is the kind to go by, and a photograph gets none of it."
          against: "Against you was {{ card.nom }}, the sting of seeing that name under that picture. But it {{ deed }}, and the comparing can stop. You have thought about it for hours, and it took a thumb half a second."
          close: "The likes can mean very little and still be something you would prefer not to see. Tell {{ person.obj }} once, plainly, how they make you feel, and give yourself a rest from her page."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is probably not after her, but liking those pictures is tactless."
          not-yet: "A few likes are too little to tell you whether {{ person.nom }} is interested in her."
          "no": "The cards cannot tell you that the likes mean nothing, so it is worth asking {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what feels respectful to you, and you are not silly for minding."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a signal that is public and explains nothing. It could be habit or admiration, and studying the photograph will only make you feel worse about your own."
          close: "You will learn more from one conversation than from counting likes. Say to {{ person.obj }}, “I noticed that, and it didn't feel good.” Whether your feelings are taken seriously matters more than the picture does."
  comments:
    signs: ["comment*, hearts, flames, emoji~"]
    note: "Anyone can leave a comment, so it tells you about the sender and nothing about the one who gets it."
    counsel: "Leave the comments unread for a week, and if they still bother you, ask {{ person.obj }} what {{ they.nom }} would make of them."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "Whoever keeps popping up on {{ person.its }} posts does not look like any real competition."
          lead: "The person all over {{ person.its }} posts is probably just free with their emojis, and no threat to you."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you have with {{ person.obj }} away from the screen. Anyone in the world can leave a comment, and it gets them exactly as far as the comments."
          against: "Against you was {{ card.nom }}, the jolt of seeing that name again. But it {{ deed }}, and it should soon bother you less. Some people hand out hearts like leaflets, and did the same this morning for a colleague's dog."
          close: "Go by how {{ person.nom }} treats you, since a comment only tells you about its sender. Stay off that profile, and if it still niggles, mention it lightly and give yourselves the chance to laugh about it."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          almost: "The commenter may be a bit of an admirer, but that says nothing about what {{ person.nom }} wants."
          not-yet: "It is too soon to know what those comments on {{ person.its }} posts mean, if anything."
          "no": "The cards cannot say what the commenter is after, but being admired is not {{ person.its }} doing."
          lead: "The comments could be flirting or just that person's style, and {{ person.nom }} can tell you more than the screen can."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can simply ask, and it is no crime to feel a twinge when somebody else is so enthusiastic in public."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a little symbol has no tone of voice. It might be from a flirt or from a cousin. With nothing else to go on, you can be three years deep in a stranger's photographs by midnight."
          close: "One relaxed question will do more for you than any research. Ask {{ person.obj }}, “Who's your biggest fan in the comments?” and say honestly if it has been bothering you."
  own-friend:
    signs:
      - "my best? friend|mate, my best man, my brother|sister|cousin|flatmate|roommate"
      - "my bestie|bff|pal|housemate|twin|bridesmaid, my maid of honour|honor, a friend of mine"
    note: "It is doubly uncomfortable when the person is close to you, so be slow to risk that bond on a guess."
    counsel: "Next time you are all together, join in rather than watch, and afterwards mention only what you actually saw."
    avoid: [failed.past, failed.silence]
    failed:
      doubt:
        with: clarity
        why: "Two people who are both close to you are bound to be friendly, which makes anything more hard to judge."
        for: "You know them both, and can tell how they behave with everyone from how they behave with each other."
        against: "Doubt gets plenty to work on when you see them together. Every laugh can be read two ways, and watching harder settles nothing."
        close: "So rely on what you know of them. Ask yourself whether anything has happened that would bother you between two other people."
      haste:
        with: steadiness
        why: "There are two people here whom you would be sorry to accuse wrongly."
        for: "You can sit through an uncomfortable evening and wait to see how it looks in the morning."
        against: "A hasty word is the danger. Said in front of them both, it would hang over every gathering afterwards, whatever the truth."
        close: "So sleep on it, and keep the question private. If it still bothers you, tell {{ person.obj }} one thing that you noticed, and ask about it."
      silence:
        with: warmth
        why: "This worry is a lonely one, because it concerns the very people you might otherwise tell."
        for: "You care about them both, and can speak of feeling left out without blaming either."
        against: "Silence lets it grow. You may find yourself turning cool with two people who have no idea why."
        close: "So let one of them know, gently. Tell {{ person.obj }} that you sometimes feel like the odd one out, and see what changes."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "It does not look as though anyone fancies anyone. The two of them just get on."
          for: "{{ card.nom }}, which {{ deed }}, points to what those two have in common, which is you. People who like the same person tend to like each other, and often make a special effort to."
          against: "Against you was {{ card.nom }}, the pang of seeing them laugh together. It {{ deed }}, so the feeling should pass. It only stings because you know how likeable they both are."
          close: "They probably get on because they both care about you, so you need not lose either to a guess. Spend a little time with each separately, with no questions planned, and see how much of the worry is left."
      failed:
        - helps: [clarity]
          hinders: [silence, doubt]
          almost: "There is probably nothing between them, though it may bother you until you talk about it."
          not-yet: "You have not seen enough to know whether there is any attraction, or just two people getting on."
          "no": "The cards cannot rule out an attraction, but they accuse neither of them of anything."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your fairness. You have not jumped to conclusions, knowing that a wrong one could hurt two people you care about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having nobody to ask. The people you would usually talk to are the very ones concerned, so the thought goes round and round."
          close: "You want to be fair to them both, and a second opinion would help. Describe what you actually saw, leaving out what you feared, to somebody who knows neither of them. If it still troubles you, you can say that you feel uneasy without accusing anyone."
  their-friend:
    signs:
      - "girl|guy|boy best friend, childhood friend, his|her best friend, female|male best? friend, like a sister|brother to"
      - "his|her bestie|bff, his|her best mate, girl|guy bestie, his|her female|male|guy|girl friend~, his|her oldest friend, says they are just friends, only a friend, just a friend"
    note: "Old friends have habits that look intimate from outside, and have usually had years to become more if they wished."
    counsel: "Suggest something for the three of you, since an old friendship is easier to judge from inside the room."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          "yes": "{{ person.its | capital }} close friend looks like just that, and the cards see no threat to you."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own place with {{ person.obj }}. It is a different place from a friend's, and there is no need to win the one to keep the other."
          against: "Against you was {{ card.nom }}, all those shared jokes that you arrived after. They can sound a lot like flirting from outside. But it {{ deed }}. Close friends have usually had every chance to become more, and have passed."
          close: "{{ person.nom | capital }} can be fond of a friend without there being any less for you. Next time you are all together, ask the friend a question or two, and get to know the actual person."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "{{ person.its | capital }} friend is probably only a friend, though their closeness may go on bothering you."
          not-yet: "You have not seen enough yet to know what this friend feels for {{ person.obj }}."
          "no": "The cards see no proof that {{ person.its }} friend is a rival, but they cannot settle the worry for you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your wish to be fair. Feeling left out now and then does not make you a jealous person."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a friendship whose rules were made without you. What is habit to the two of them can look like a claim, and you cannot see into the friend's heart."
          close: "What the friend wants matters less than whether {{ person.nom }} makes room for you. Pick one particular moment that stung, and describe it without asking for anyone to be given up."
  trainer:
    signs: ["trainer, instructor, coach, physio"]
    note: "Keeping clients cheerful is part of that job, and the same attention probably goes to a dozen others."
    counsel: "As for the trainer, mention it lightly to {{ person.obj }}, and go by how easily the subject can be talked about."
    avoid: [failed.past, failed.silence]
  work:
    signs:
      - "office, work, colleague, coworker, assistant, new job, lab, boss"
      - "secretary, co worker, workmate, his|her manager|intern|client|supervisor|receptionist, business partner, business trip"
    note: "People who share a working day collect jokes and stories, which can sound closer than it is."
    unless: ["work on himself|herself|myself|themselves|us|it|things, work it|things out, work out"]
    counsel: "Ask to come along the next time that people from work get together, so that the colleague becomes more than a name."
    avoid: [failed.past, failed.silence]
    failed:
      doubt:
        with: clarity
        why: "You get only scraps of {{ person.its }} working day, and scraps are easy to misread."
        for: "You can tell a colleague who is talked about freely from one who is being kept out of sight."
        against: "Doubt fills in the hours that you do not see. It leaves out the meetings and the dull errands, and keeps only the two of them laughing."
        close: "So go by how open {{ they.nom }} can be about it. Ask an ordinary question about the colleague, and notice whether you get an ordinary answer."
      silence:
        with: warmth
        why: "What matters is whether work is getting attention that you miss yourself."
        for: "You can say that you would like more of {{ they.its }} company, which is much easier to hear than a suspicion."
        against: "Saying nothing is the risk. The worry then comes out as a chill whenever work is mentioned, until {{ they.nom }} would rather not mention it."
        close: "So ask warmly for what you want. Suggest one evening this week with no work talk and no work messages."
      others:
        with: steadiness
        why: "A colleague's feelings, whatever they are, do not decide {{ person.its }} own."
        for: "You know a side of {{ they.obj }} that nobody meets at work, and you have no need to compete for it."
        against: "Other people at work are beyond your reach. They get many hours of {{ they.its }} week, and no amount of wondering will let you supervise them."
        close: "So hold your ground, and go by the hours that are yours. If work starts spilling into those, tell {{ they.obj }} where you would like the line drawn."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "The person at work does not look like a threat to you and {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the one who is chosen. Colleagues are handed out with the job, whereas time with you is {{ person.its }} own idea."
          against: "Against you was {{ card.nom }}, the unease of knowing that somebody else gets all those weekday hours. It {{ deed }}, so the name should soon lose its sting. Shared deadlines make people sound closer than they are."
          close: "Getting on with a colleague takes nothing away from you. If what you really miss is attention, ask for that, and suggest an evening together on which neither of you mentions work."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "The person at work is probably only a colleague, but you may need to hear that from {{ person.obj }}."
          not-yet: "It is too soon to read anything into how {{ person.nom }} gets on with somebody at work."
          "no": "The cards name no rival at work, but only {{ person.nom }} can put your mind at rest."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can admit that this bothers you, and a worry that has been named is much easier to talk about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the whole working day that you never see. You get only scraps of it, and imagination fills the gaps with far better material than most workplaces provide."
          close: "Guessing about a colleague will only wear you out. When things are calm, tell {{ person.obj }} that you have been feeling a bit unsure, and make it about the two of you. You are allowed to want reassurance."
  club:
    signs:
      - "club, gym, team, choir, band"
      - "personal trainer, his|her trainer|coach|instructor, running|tennis|dance|climbing|training|workout|padel partner|buddy, crossfit, parkrun"
    note: "A shared hobby makes for quick friendliness, most of which is really about the hobby."
    counsel: "Go along to one of their social evenings if you can, and meet the person you have been wondering about."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "The training friend does not look like a threat to you and {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you share that a hobby does not touch. A training partner gets an hour of puffing, and you get the rest of the person."
          against: "Against you was {{ card.nom }}, the unease of hearing the same name a lot. But it {{ deed }}, and the worry should fade. People who exercise together get friendly fast, and mostly talk about their knees."
          close: "What you have with {{ person.obj }} is much bigger than a shared workout. Ask to be introduced some time, since a real person is usually far less alarming than the one you have imagined."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "The training friend is probably no threat, but you may need to hear that from {{ person.obj }}."
          not-yet: "It is too soon to tell what the training friend wants, and {{ person.nom }} may not have wondered."
          "no": "The cards cannot vouch for the training friend, but what counts is what {{ person.nom }} wants."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You value what you have, and you are the one who was chosen."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a part of your partner's week that you never see. With only a name to go on, the imagination supplies somebody dazzling who is never out of breath."
          close: "You cannot know a stranger's intentions, but you can talk to your own partner. Tell {{ person.obj }} that you have felt a bit uneasy, without accusing anyone, and plan something each week that belongs to you two."
  messages:
    signs:
      - "texting, texts, messaging, messages, voice notes, snapping, dms, phone, snap score, been online, on delivered"
      - "whatsapp*, snapchat*, messaged, texted, dming, notifications, facetim*, snap streak, keeps calling him|her"
    note: "A screen shows just enough to invite the worst guess, and asking is kinder to you both than checking."
    counsel: "As for the messages, tell {{ person.obj }} what you noticed and ask about it, instead of looking for more."
    avoid: [failed.ideal, failed.past]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, silence]
          "yes": "The cards see no real rival in {{ person.its }} messages, and nobody for you to compete with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary explanation. Most of what goes through anybody's phone is friends, relatives and people failing to agree on a date."
          against: "Against you was {{ card.nom }}, the half-seen detail. A screen shows just enough to start a story, and you supply the rest at your lowest hour. But it {{ deed }}, and the worry should lose its edge."
          close: "How {{ person.nom }} treats you is better evidence than anything on a phone. Leave the screen alone tonight, and if the question is still there tomorrow, ask it simply."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "There is probably no rival in {{ person.its }} messages, though you may not feel sure until you have talked."
          not-yet: "You do not know enough yet to say that {{ person.nom }} is messaging a rival."
          "no": "The cards name no rival, and cannot tell you who {{ person.nom }} is messaging or why."
          for: "{{ card.nom }}, which {{ deed }}, says that you know what you are missing. You would like to feel sure of your place, and that is reasonable whoever is on the phone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for clues that fit any story. You can see that messages exist but not what they mean, and each look buys about five minutes of peace."
          close: "A phone cannot tell you where you stand with {{ person.obj }}, though a conversation might. Give up the detective work for today, and put what you would like to ask into one calm sentence."
  choose:
    signs:
      - "pick|choose me|her|him, me or her|him, more than me, me more than him|her, prefer~, leave|leaving me for, loves us both, who is he|she going to pick|choose"
      - "like|likes the other guy|girl|woman|man|one more|better, like|likes her|him more|better, second choice|best, backup option, comparing me, between me and, rather be with"
    "yes": "The cards see nobody standing ahead of you with {{ person.obj }}."
    almost: "You seem to stand better with {{ person.obj }} than you fear."
    not-yet: "Where you stand with {{ person.obj }} may not be clear for a while."
    "no": "The cards will not rank you against anyone, and cannot settle this for you."
    note: "You deserve to be wanted outright, without having to win a comparison."
    counsel: "Ask plainly where you stand, and remember that you have a choice in this too."
    avoid: [failed.doubt, failed.past, failed.haste, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "The cards see nobody ahead of you in {{ person.its }} affections."
          who: "{{ person.nom | capital }} looks drawn to {{ kind }}, and that may very well be you."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for what {{ person.pair }} have that is yours alone, the jokes and the ease that could not be moved across to anybody else."
          against: "Against you was {{ card.nom }}, the habit of measuring yourself against the other person. It {{ deed }}, and that should be a relief. You know all your own weak points and only their good ones."
          close: "You do not have to outshine anybody to be the one who is wanted. Drop the comparison for a week, and then tell {{ person.obj }} what would help you feel sure of your place."
      failed:
        - helps: [clarity, support]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well choose you, but you need to hear it said without hedging."
          not-yet: "{{ person.nom | capital }} has not yet made it clear enough where you stand."
          "no": "The cards will not rank you against anyone, and only {{ person.nom }} can say where you stand."
          who: "{{ person.nom | capital }} may be looking for {{ kind }}, but the cards will not pick between you and another person."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you want to come first with somebody, and that is not a greedy thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling of being in a contest. Every good day becomes a point scored and every quiet one a point lost, until you can hardly tell whether you are happy."
          close: "You deserve to be wanted without having to win. Set the other person aside for an evening, and write down what you need from {{ person.obj }} in order to feel secure. Then read it to a friend who is on your side."
  mentions:
    signs: ["always talking|talks about, keeps mentioning, mentions, stop mentioning|talking"]
    note: "People with something to hide do not usually bring the name up so freely."
    counsel: "Next time the name comes up, say that you have heard so much that you would like an introduction."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The name that keeps coming up looks like a new enthusiasm, and no threat to you."
          lead: "Most likely {{ person.nom }} mentions that name so much because it is fresh news, and you are who gets told things."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for openness. People with something to hide do not usually bring it up at dinner, several times, with anecdotes."
          against: "Against you was {{ card.nom }}, the way your ear now catches that name and lets all the others go by. But it {{ deed }}. New acquaintances get talked about a lot, until they turn out to have faults."
          close: "Hearing all about this friend suggests that you are on the inside of the story. Tell {{ person.obj }} you would like to put a face to the name. Rivals are seldom as impressive in person."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          almost: "That name is probably no threat, but it will go on grating until you say something to {{ person.obj }}."
          not-yet: "It is too soon to tell what all those mentions mean, and talk alone proves nothing."
          "no": "The cards find no proof of a rival, but you may not stop flinching at that name by yourself."
          lead: "Talking about somebody a lot shows that {{ person.nom }} finds them interesting, and does not tell you in what way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are being told the stories, and that is a better sign than a name that has suddenly gone missing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the count you have started keeping. You smile and say “oh, really?” while adding another to the total, so nobody knows that it bothers you."
          close: "Since the name is out in the open, your feelings about it can be too. Tell {{ person.obj }} lightly that you have heard it a lot lately and feel a bit outshone, with no accusation attached."
  designs:
    signs:
      - "after him|her|my, designs on, snatch, steal, trying it on, flirt*"
      - "sweet on my, in love with my husband|wife|boyfriend|girlfriend|bf|gf|man, hitting on, hit on my, making a move on, moving in on, eye|eyes on my, chasing my, throwing herself|himself at, coming on to, trying to take my"
    note: "Whatever anybody else may want, it would take two, and {{ person.nom }} has a mind of {{ they.its }} own."
    counsel: "If anyone oversteps the mark, tell {{ person.obj }} what you saw, and leave it to {{ they.obj }} to put a stop to it."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "The cards see no real threat from anyone who may have an eye on {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that it would take two. {{ person.nom | capital }} has a mind of {{ they.its }} own, and cannot be carried off like an umbrella."
          against: "Against you was {{ card.nom }}, the sight of somebody being a little too friendly. Some people are like that with everyone, including the furniture. But it {{ deed }}, so the worry should pass."
          close: "What somebody else may want matters much less than how you are treated. Take your eyes off the supposed rival, and put your attention into an evening that you will enjoy."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          almost: "Somebody may be a little flirtatious around {{ person.obj }}, but it probably goes no further."
          not-yet: "You have not seen enough to know whether anyone is really after {{ person.obj }}."
          "no": "The cards name no rival for {{ person.obj }}, but they cannot settle the worry for you."
          for: "{{ card.nom }}, which {{ deed }}, says that feeling uneasy does not make you paranoid. You noticed something, even if you cannot be sure what."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for another person's intentions, which you can neither see nor manage. Keeping watch turns every laugh into evidence, and spoils the party only for you."
          close: "You will get more peace from a calm word than from standing guard. If you are close enough to, tell {{ person.obj }} what you saw and how it felt, without accusing anybody."
  crush-competition:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Nobody else looks to be ahead of you with {{ person.obj }}, so you still have your chance."
          lead: "The cards see less competition for {{ person.obj }} than you fear, and time to get better acquainted."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that nothing has been decided. People grow fond of whoever they enjoy talking to, and that could perfectly well be you."
          against: "Against you was {{ card.nom }}, the fear of a rival. But it {{ deed }}. When you have a crush, it seems impossible that the whole world does not have the same one, and every laugh across the room sounds like flirting."
          close: "You will get further by talking to {{ person.obj }} than by counting rivals. Next time you meet, ask a question you really want the answer to, and never mind who else is about."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, others]
          almost: "You probably have no serious rival for {{ person.obj }}, but your own interest may not have been noticed."
          not-yet: "It is too soon to tell whether anyone else has a chance with {{ person.obj }}."
          "no": "The cards cannot rule out competition for {{ person.obj }}, though that does not mean anyone has won."
          lead: "Whether there is someone else in the picture for {{ person.obj }} is still an open question."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Your liking is real, and it is worth no less if somebody else happens to share your good taste."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a crush kept well hidden. While you are watching who talks to whom, {{ person.nom }} may have no idea that you would like to be considered."
          close: "You cannot stop other people liking {{ person.obj }}, but you can be easier to get to know. Start a friendly conversation, leave any rival out of it, and see whether it is kept going from the other side."
  partner-crush:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "The cards do not see {{ person.obj }} losing any love for you to somebody else."
          lead: "The cards read this as {{ person.obj }} liking someone's company, with your place unchanged."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the one who is chosen day after day. That makes less of a show than a lively conversation with somebody else, and it counts for a great deal more."
          against: "Against you was {{ card.nom }}, the pang of seeing {{ person.obj }} brighten for another person. But it {{ deed }}. Most people put on their best manner for those who never see them tired."
          close: "You have something that a friendly spark elsewhere does not easily touch. Suggest an outing for just the two of you, and give yourselves a chance to be good company too."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably feels nothing serious for anyone else, but you may need to hear it said."
          not-yet: "It is too soon to tell whether {{ person.its }} fondness for someone else is more than friendly."
          "no": "The cards cannot rule a crush in or out, so only {{ person.nom }} can put your mind at rest."
          lead: "What {{ person.nom }} feels for this other person is unclear, and feeling left out is worth mentioning anyway."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what close feels like between you, and you are allowed to mind when the attention seems to be going elsewhere."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: watching in silence. You find yourself counting how often a certain name comes up, and no total ever tells you whether it is friendship or a crush."
          close: "You do not have to prove a crush in order to ask for more closeness. If you feel easy raising it, tell {{ person.obj }} about a moment when you felt second, and what would have helped."
  likes-my-friend:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "The cards do not see your crush preferring the person you are comparing yourself with."
          lead: "What looks like your crush's interest in someone close to you may be no more than easy friendliness."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own appeal, which you are badly placed to see. You know exactly what is lovable about the people close to you, and have never had that view of yourself."
          against: "Against you was {{ card.nom }}, the comparing. But it {{ deed }}. People often chat most freely with whoever they are not nervous of, so the liveliest conversation can be a poor clue."
          close: "You do not have to outshine anyone close to you, only be seen by yourself for a change. Find a few minutes to talk to your crush with nobody else joining in."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, silence]
          almost: "You may well be the one your crush likes, though it is hard to tell in company."
          not-yet: "It is too soon to say whether your crush prefers you or someone close to you."
          "no": "The cards cannot promise that you are your crush's first choice, but that would be no verdict on you."
          lead: "Where your crush's interest lies is unclear while you mostly see it shared among others."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the bond with the very person you are worried about, who may have no interest in your crush at all."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the sting of having a rival so near home. You start counting who got more smiles, and end up cool towards someone who does not know that there is a contest."
          close: "You cannot steer a crush's taste, but you need not lose anyone over it. If you trust the one you are comparing yourself with, tell them whom you like. It may be all news to them."
  who-is-she:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "The person you noticed around {{ person.obj }} looks like no threat to you at all."
          lead: "Most likely it is a friend, a colleague or a relative of {{ person.its }}, and nothing more."
          for: "{{ card.nom }}, which {{ deed }}, is for you, and favours the dull explanation. Everyone's life has a supporting cast of cousins, classmates and other people's partners, and you will not have met all of {{ person.its }}."
          against: "Against you was {{ card.nom }}, the story that grows from a single glimpse. A stranger with no name always looks more important, and usually better looking. It {{ deed }}, so the picture should lose its sting."
          close: "Once you know who it is, you will probably wonder why you worried. Leave the profiles alone, and if it comes up naturally, ask {{ person.obj }} “Who was that?” Expect a rather boring answer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          almost: "It is probably just an acquaintance of {{ person.its }}, though you may not rest until you hear that."
          not-yet: "One glimpse is too little to say who that person is to {{ person.obj }}."
          "no": "Cards cannot name the person you noticed around {{ person.obj }}, and what you saw proves nothing."
          lead: "It may be somebody from a part of {{ person.its }} life that you do not see, such as work or old friends."
          for: "For you is {{ card.nom }}, which {{ deed }}. It keeps you to what you actually know: {{ person.nom }} has crossed paths with a person you cannot place."
          against: "What unsettles you is {{ card.nom }}, which {{ deed }}. A glimpse comes with no caption, and going over it again only adds details of your own. It may sting most because you are not quite sure where you stand yourself."
          close: "That stranger's name would probably settle less than knowing what you are to {{ person.obj }}. Give the detective work a night off. If it still nags tomorrow, say what you noticed and ask, with no theory attached."
  likes-another:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} does not seem to have feelings for anyone else."
          lead: "Nobody else seems to have a hold on {{ person.its }} heart, so you can stop looking for a rival."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It shows someone with room for you, and no sign of anyone else taking it up."
          against: "Against you was {{ card.nom }}, the rival you imagine. When you like a person this much, it seems impossible that the whole world is not after them. It {{ deed }}, and that worry should start to fade."
          close: "The only person you need to think about here is {{ person.nom }}. Next time you catch yourself wondering who else there might be, think of something you would like to talk about together, and bring it up."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably has no feelings for anyone else, but may not be giving you much reassurance."
          not-yet: "It is too soon to know where {{ person.its }} heart is, and no reason yet to assume someone else."
          "no": "{{ person.nom | capital }} seems distracted just now, but that does not mean there is someone else."
          lead: "{{ person.nom | capital }} is hard to read at present, which makes it easy to imagine someone else."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your own feelings, and it is natural to want to know whether there is room for them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: not knowing where you stand. Given a gap like that, the mind supplies a rival, usually a very good-looking one. Shyness or a hard week would explain just as much."
          close: "How {{ person.nom }} is with you will tell you more than any guess about other people. Next time you talk, notice whether you get real attention and a few questions back."
  crush-taken:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          "yes": "{{ person.its | capital }} new romance is too young to be the last word, and it should soon hurt you less."
          lead: "{{ person.nom | capital }} is at the very start of something, and nobody knows yet what it will come to."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are just as worth liking as you were before the news. Who gets together with whom has a lot to do with timing, and it was never a league table."
          against: "Against you was {{ card.nom }}, the shock of seeing a real person in the place you had imagined for yourself. New couples always look permanent. It {{ deed }}, so the sting should be going."
          close: "Whether they last is their affair, and you should be all right either way. Give {{ person.obj }} some friendly distance, mute the photos for a month, and let a friend take you out."
      failed:
        - helps: [warmth, support]
          hinders: [others, ideal]
          almost: "{{ person.its | capital }} new relationship may not last for ever, but it would be a mistake to wait for the end."
          not-yet: "It is too soon to tell how serious {{ person.its }} new relationship is."
          "no": "{{ person.nom | capital }} seems set on this new relationship for now, so do not count on a break-up."
          lead: "{{ person.nom | capital }} is probably enjoying the new romance, which is no comment on you."
          for: "{{ card.nom }}, which {{ deed }}, is your own warm heart. You are allowed to be properly sad about something that never got to start."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other person, who is now a fact. It is tempting to study them for what they have that you lack, and to read every post for signs of trouble. Both keep the bruise fresh."
          close: "Your feelings need looking after more than that couple needs watching. Tell one friend how much you liked {{ person.obj }}, and stay off both profiles for a fortnight. Put something new in the hours that this frees."
out:
  warmth:
    with: others
    why: "What you offer {{ person.obj }} is too personal for anyone else to compete with."
    for: "Your affection is for {{ they.obj }} in particular, oddities included, and that feels quite different from being generally admired."
    against: "Other people are starting to seem less of a threat, and more like ordinary parts of {{ they.its }} life."
    close: "Now you can think less about them and enjoy {{ they.its }} company more. Share a joke or a remark that only {{ they.nom }} would appreciate."
  clarity:
    with: doubt
    why: "The more calmly you look at this, the less there is to worry about."
    for: "You have a clear head, and you would rather know what is so than be proved right in a fear."
    against: "Doubt is losing its grip. Things that look significant late at night often turn out to be ordinary by day."
    close: "So trust what you think when your head is clear. Recall one worry that came to nothing, and remind yourself of it if another comes along."
  steadiness:
    with: strain
    why: "Your place with {{ person.obj }} does not need guarding."
    for: "You are steady, and you have been yourself throughout. That counts for more than anyone's novelty."
    against: "Any need to stay on the alert is letting up, and it should get easier to hear another name without your stomach turning over."
    close: "So you can relax, and simply go on being yourself. Spend an evening on something of your own, and notice afterwards that nothing was lost by it."
failed:
  doubt:
    with: clarity
    why: "What worries you may have more than one explanation."
    for: "You are fair-minded, and you can separate what you have seen from what you have concluded."
    against: "Doubt can build a whole story out of a laugh or a passing mention of a name. Then everything seems to fit, and it hurts as if it were true."
    close: "It is only fair to consider the ordinary explanation too. Write down what you saw, and beside it the most boring reason for it."
  ideal:
    with: support
    why: "It is easy to imagine a rival as more perfect than anyone really is."
    for: "You have people who value you exactly as you are, and who would not swap you for anyone."
    against: "It is easy to picture a rival at their best and yourself at your worst. Nobody could win that comparison."
    close: "So see yourself as your friends do, and leave the comparing alone. When the worry starts, ring one of them."
  silence:
    with: clarity
    why: "Other people would worry you less if you knew where you stood with {{ person.obj }}."
    for: "You are honest enough to see that the real question is about the two of you."
    against: "While the worry goes unspoken, almost anybody can look like a threat. It may come out as coolness, and {{ they.nom }} will not know why."
    close: "So be honest about what you want from {{ they.obj }}, and leave other people out of it. Work out how to say it without mentioning anyone else's name."
  others:
    with: steadiness
    why: "You cannot decide who takes a liking to {{ person.obj }}, however closely you watch."
    for: "You have a steady sense of your own worth, and it was there before this worry was."
    against: "There will always be other people in {{ they.its }} day. Trying to keep track of them would take all your attention, and being admired by someone says nothing of what {{ they.nom }} will do about it."
    close: "So remember your own worth, and take a rest from watching everyone else. For one week, go only by how you yourself are treated."
  haste:
    with: steadiness
    why: "Acting in a jealous moment could do more harm than anyone else could."
    for: "You have self-command, and you can feel something sharply without having to act on it at once."
    against: "In the heat of the moment, it is tempting to have it out with someone. A wrong guess would leave you apologising, and no surer than before."
    close: "So use your self-control, and sleep on it first. If it still matters tomorrow, tell {{ they.obj }} privately how you felt, without accusing anyone."
  past:
    with: warmth
    why: "The fear of being replaced hurts, whether or not anything comes of it."
    for: "You care deeply, and the same tenderness that makes you afraid to lose {{ they.obj }} makes you well worth having."
    against: "If you have ever been passed over, you are quick to expect it again. The fear feels just as strong whether or not there is any cause for it now."
    close: "You deserve the same gentleness that you give to {{ they.obj }}. When the fear next comes, ask yourself kindly what it reminds you of."
  delay:
    with: steadiness
    why: "Reassurance on a thing like this comes slowly."
    for: "You are steady enough to judge by how you are treated over weeks, and not by one bad moment."
    against: "No single answer settles a worry like this, and it is tempting to keep asking while you wait to feel sure."
    close: "So give it a little time, and go by the ordinary days. For a fortnight, notice how much of {{ they.its }} attention comes your way."
