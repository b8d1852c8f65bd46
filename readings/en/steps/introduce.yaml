# Whether to introduce a partner to family, children or friends. Which of them is not known.
doing: "introducing your partner"
"yes": "The cards are in favour of introducing your partner."
almost: "Make the introduction, once both sides know what to expect."
not-yet: "Let the introduction wait a little longer."
"no": "As things stand, the cards advise against making the introduction."
advice: "Ask both sides how they feel about it, and keep any first meeting short."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, others]
      "yes": "It is not too soon to introduce your partner, if you both like the idea."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting the people you care about to know each other. That wish tends to arrive at about the right time by itself."
      against: "Against you was {{ card.nom }}, the fear that an introduction amounts to an announcement. It {{ deed }}, so it need not be a great occasion. Your people will take their cue from how much fuss you make."
      close: "Wanting them to meet is reason enough, and it promises nothing about the future. Check that your partner feels the same, and make it a cup of tea with somewhere to be afterwards."
  failed:
    - helps: [warmth, clarity]
      hinders: [haste, others]
      almost: "Introduce your partner, once you have asked whether they feel ready for it."
      not-yet: "Wait a few more weeks before you introduce your partner to your people."
      "no": "A formal introduction may be more than this relationship needs just now."
      for: "{{ card.nom }}, which {{ deed }}, is your pleasure in this person. It is natural to want to show them to somebody."
      against: "{{ card.nom }}, which {{ deed }}, warns that an introduction lets in other people's opinions. From then on you will be asked how it is going, possibly before you know yourself."
      close: "You can be happy about your partner and still keep them to yourself a little longer. Ask how they would feel about meeting your people, and agree first on what you would call each other."
details:
  grandparent:
    names:
      your grandmother: "my gran|granny|grandma|nan|nana|nonna|lola|abuela|grandmother, nonna, abuela, oma, yiayia, nana, granny"
      your grandfather: "my grandad|grandpa|grandfather|lolo|abuelo, nonno, abuelo, opa, gramps, granddad"
    note: "A grandparent often takes a newcomer more simply than parents do, and is pleased to have been thought of."
    counsel: "Tell {{ it }} a little about your partner first, and choose a time of day when visitors are a pleasure."
    avoid: [out.support, failed.past]
  their-children:
    signs:
      - "meet his|her kids|children|son|daughter"
      - "meet her kids|children|son|daughter, meet his|her little? boy|girl|boys|girls|twins|teenagers"
    "yes": "The cards are in favour of meeting your partner's children."
    almost: "Meet the children, once they know what to expect."
    not-yet: "Let the meeting with the children wait a little longer."
    "no": "As things stand, the cards advise against meeting the children yet."
    note: "You need not win them over, only be pleasant and let them set the pace."
    counsel: "Ask what the children have been told about you, and let their parent choose the day and the place."
    avoid: [out.warmth, out.support, failed.past, failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "Meet {{ person.its }} family if the two of you feel steady, and keep the first time short."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking this seriously. Stopping to ask whether you are ready is just what a child needs from a new adult."
          against: "Against you was {{ card.nom }}, the feeling that you must be adored at once. But it {{ deed }}, and the pressure can come off. Children tend to like the grown-up who is not trying very hard."
          close: "You only have to be pleasant for an hour, and nobody is asking you to be a parent. Suggest to {{ person.obj }} a park or an ice cream, and leave while it is still going well."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Meet {{ person.its }} family, once you two have agreed where this is heading."
          not-yet: "Wait to meet any child of {{ person.its }} until you feel surer of the relationship."
          "no": "Do not meet {{ person.its }} family just to be obliging, if you do not feel ready."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You understand that this step involves somebody small who did not choose it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: it cannot be undone. Children get attached, or get worried, and they go on asking about a person long after the adults have changed their minds."
          close: "Taking longer is a way of caring about everybody involved. Tell {{ person.obj }} that you want to get it right, ask how you would be introduced, and agree to talk again in a month or two."
  grown-children:
    signs: ["grown up children|kids, adult children|kids, gentleman friend, lady friend"]
    note: "Grown-up children can be surprisingly young about a parent's romance, and usually come round on seeing you happy."
    counsel: "Tell each of your children separately first, and let them have the news for a while before any meeting."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "It is a good time to let your grown-up family meet {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: the good this companionship does you. Grown children worry about a parent more than they let on, and seeing you happy will answer most of their questions."
          against: "{{ card.nom }} is the awkwardness of bringing someone home to people you brought up. It {{ deed }}, so expect the shyness to pass quickly. They may inspect {{ person.obj }} much as you once inspected their friends."
          close: "A stiff half-hour is little to pay for having the people you love know each other. Tell your children beforehand, so that nobody is surprised on the doorstep, and suggest a simple lunch."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "Do introduce {{ person.obj }} to your grown-up family, after you have had a private word with each of them."
          not-yet: "Let your grown-up family get used to hearing about {{ person.obj }} before you arrange a meeting."
          "no": "Do not spring {{ person.obj }} on your grown-up family; they will want to hear it from you first."
          for: "{{ card.nom }}, which {{ deed }}, speaks for your own happiness. You need nobody's permission to have a companion, and it is kind of you to consider how the family will feel."
          against: "Against a quick meeting is {{ card.nom }}, which {{ deed }}. It is the picture your children have always had of you. People with jobs and homes of their own can feel about twelve again on seeing someone new beside a parent."
          close: "They will find it easier to be glad for you if they can be surprised in private. Ring each of your children, say a little about {{ person.obj }}, and let them ask their questions before any date is set."
  children:
    signs:
      - "my|the kids|children|son|daughter~, my girls|boys"
      - "my teenager~|teens|twins|toddler, my little one|ones|boy|girl"
    "yes": "The cards are in favour of a gentle first meeting."
    almost: "Make the introduction, once you have talked it over at home."
    not-yet: "This first meeting can wait a little longer."
    "no": "As things stand, the cards advise against bringing children into it."
    note: "Children get attached and have no say in what follows, so they need it to be short, low-key and likely to last."
    counsel: "Let the children hear your partner's name for a few weeks first, and keep any first meeting to an hour in a park."
    avoid: [out.support, failed.others, failed.past]
    failed:
      haste:
        with: steadiness
        why: "You have had time to grow fond of this person, and a child would be starting from nothing."
        for: "You are the steady thing at home, and a relationship that is good will wait for a child's pace."
        against: "Haste is natural when you would love to stop keeping two lives apart. But a meeting cannot be undone if things change afterwards."
        close: "So go by small steps, with time between them. Begin by mentioning a friend's name at home, and see what questions come."
      doubt:
        with: clarity
        why: "It is best to be fairly sure of a partner before a child gets the chance to be."
        for: "You can judge this relationship honestly, because you are judging it for more than yourself."
        against: "Any doubt that you have matters more here. A child who has grown fond of someone would have a goodbye to get through as well."
        close: "So settle the grown-up question first. Ask your partner where you both expect to be in a year, and what part they would want in family life."
      past:
        with: warmth
        why: "To a child, a new partner can mean that the old family has really changed."
        for: "You know how to make home feel safe, and that is what will carry everyone through the news."
        against: "The past may be closer for a child than it is for you. There can be an old loyalty, or a fear of having less of you."
        close: "So give the reassurance before the introduction. Set up some regular time that is just for you and them, and keep it afterwards."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, haste]
          "yes": "It looks a good time to let the children know about your partner, in a low-key way."
          dated: "The right moment to introduce your partner to the children should come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the care you are taking. Children mostly want to know that their own place with you is safe, and you are already thinking of that."
          against: "Against you was {{ card.nom }}, the fear of upsetting them. It {{ deed }}, so it may go more easily than you expect. They often take great news with a shrug, and ask the real question three days later."
          close: "If the children feel sure of you, they can get used to someone new. Tell them first on your own. Keep any meeting short, with you there throughout, and do not ask them for a verdict."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, ideal]
          almost: "Bring your partner and the children together once you are confident that this is going to last."
          not-yet: "Give it a few more months before bringing the children into your relationship."
          "no": "It looks too soon to involve the children in this relationship."
          dated: "It may be right to involve the children {{ time }}."
          undated: "There is no date for involving the children until the relationship itself feels settled."
          for: "{{ card.nom }}, which {{ deed }}, is the happiness you have found. Of course you would like the two halves of your life to meet."
          against: "{{ card.nom }}, which {{ deed }}, warns that children go at a different speed. You chose this person and can change your mind, while they get attached without any say in what happens next."
          close: "A good relationship will keep while the children's part in it waits. Talk to your partner about what being in their lives would mean, and notice how the idea of waiting is taken. Patience is a very good sign."
  secret:
    signs: ["do not know about, not out, secret"]
    note: "Only you can judge how your family will take the news, and your safety and your timing come first."
    counsel: "Tell your partner what you are afraid of, and choose together the one relative who would be safest to tell first."
    avoid: [out.warmth, out.openness, failed.haste, failed.ideal, failed.doubt, failed.others]
  occasion:
    names:
      the wedding: "wedding"
      Thanksgiving: "thanksgiving"
      Christmas: "christmas"
      Sunday lunch: "sunday lunch"
      your graduation: "graduation"
      the christening: "christening"
      the barbecue: "barbecue, bbq, cookout"
      the reunion: "reunion"
      the birthday party: "birthday"
      the work do: "work do|party"
      the family dinner: "family dinner"
      the family holiday: "family holiday|vacation"
      Easter: "easter"
      Diwali: "diwali"
      Eid: "eid"
      Passover: "passover, seder"
      Hanukkah: "hanukkah"
      New Year: "new year~, nye"
      church: "to church"
    "yes": "The cards are in favour of bringing your partner to {{ it }}."
    almost: "Bring your partner to {{ it }}, once both sides know what to expect."
    not-yet: "{{ it | capitalize }} may be a little too soon for the introduction."
    "no": "As things stand, the cards would pick another occasion than {{ it }}."
    note: "A family gathering is a lot of faces at once, so stay within rescuing distance."
    counsel: "If you can, let your partner meet one or two of the family before {{ it }}, so that there is a friendly face."
    avoid: [out.openness, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Bring your partner to {{ it }}, as long as you both fancy it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the occasion itself. With food to pass and other things going on, a newcomer gets far less inspection than over a quiet tea."
          against: "Against you was {{ card.nom }}, the thought of what the relatives will make of it. It {{ deed }}, so the fuss should be friendly. Somebody will ask an appalling question, and you will laugh about it going home."
          close: "You will enjoy {{ it }} more together, and the family will have other things to look at. Check with the host, give your partner three names to remember, and stay within rescuing distance."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Bring your partner to {{ it }}, once they have met one or two of the family first."
          not-yet: "Save your partner for a later occasion than {{ it }}."
          "no": "{{ it | capital }} may be too much family at once for a first introduction."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to have this person beside you. That is a good sign, whatever you decide about the day."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what the family will read into it. You would be bringing a date, and they would be meeting a future in-law, all at once and with a camera."
          close: "Your partner will get a fairer welcome from two relatives than from a whole gathering. Suggest a coffee with the easiest of them, and ask your partner honestly how {{ it }} sounds."
  who:
    names:
      your parents: "my parents|folks, my folks"
      your mum: "my mum"
      your family: "my|the family, bring him|her home"
      your friends: "my friends|mates, the lads, gc, my mates, the lads, group chat"
      your dad: "my dad|father"
      your mom: "my mom"
      your sister: "my sister"
      your brother: "my brother"
      your colleagues: "colleagues, coworkers"
      your flatmates: "flatmates, housemates, roommates"
    "yes": "The cards are in favour of introducing your partner to {{ it }}."
    almost: "Introduce your partner to {{ it }}, once both sides know what to expect."
    not-yet: "Let the meeting with {{ it }} wait a little longer."
    "no": "As things stand, the cards advise against the meeting with {{ it }}."
    counsel: "Ask your partner how they feel about meeting {{ it }}, and agree beforehand on how long you would stay."
    failed:
      others:
        with: clarity
        why: "Once you have made the introduction, you will have opinions from {{ it }} to live with."
        for: "You know what you see in your partner, and it comes from far more than one afternoon."
        against: "Other people judge quickly, and those who love you are the hardest to ignore. A passing remark could lodge in something that is still new."
        close: "So be sure of your own view first. When a raised eyebrow from {{ it }} would no longer shake it, name a day."
      silence:
        with: warmth
        why: "Meeting {{ it }} may mean more, or less, to your partner than it does to you."
        for: "You care about both sides enjoying it, and you are the one person who can prepare them."
        against: "What goes unsaid causes the trouble. Your partner could walk in knowing none of the jokes or sore subjects, and unsure what the visit signifies."
        close: "So talk it through before anything is arranged. Say what to expect from {{ it }}, and ask whether now feels like the time."
      haste:
        with: steadiness
        why: "There is only one first meeting with {{ it }}, and it will keep."
        for: "You can let the relationship find its feet in private, which will make it easier to show later."
        against: "Haste tends to produce a big occasion, with your partner as the exhibit. Nobody is at their best like that."
        close: "So work up to it gently. Mention your partner more often, and let the first sight of each other be a ten-minute hello."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "It is a good time for your partner to meet {{ it }}, so set something up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have somebody you want to show off, and that wish is a better guide than any number of months. People who love you will mostly be looking at whether you seem happy."
          against: "Against you was {{ card.nom }}, the nerves of having two parts of your life in one room. You will hear every remark twice, once as each side might take it. But it {{ deed }}, and they should manage nicely without an interpreter."
          close: "Being glad of your partner will carry you through any awkward pause. Check that they are keen, then suggest a lunch with {{ it }} that has a natural end."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Introduce your partner to {{ it }}, once {{ person.pair }} have agreed what the meeting means."
          not-yet: "Wait a little before introducing your partner to {{ it }}, until you both feel ready."
          "no": "Do not arrange the meeting with {{ it }} just because it seems to be time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You think enough of this person to picture them among your own people, and that feeling will keep."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of an audience arriving early. What is only lunch to one of you may be an announcement to the other, and afterwards you will be asked how things are going for ever."
          close: "You can be serious about somebody and still keep them to yourself a while longer. Ask your partner how they would feel about meeting {{ it }}, in a way that makes “not yet” easy to say."
  their-family:
    signs: ["meet|meeting his|her|their parents|family|mum|mom|dad|friends"]
    "yes": "The cards are in favour of meeting your partner's people."
    almost: "Go and meet them, once you know what to expect."
    not-yet: "Meeting your partner's people can wait a little longer."
    "no": "As things stand, the cards would put off the meeting."
    note: "They are probably as anxious to make a good impression as you are."
    counsel: "Ask your partner what the meeting would mean to them, and suggest something short, such as a coffee."
    avoid: [out.warmth, out.support, failed.haste, failed.past, failed.others]
  friends:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Introduce your partner to your friends, because they look like getting on."
          for: "For you is {{ card.nom }}, which {{ deed }}. These people already have one taste in common, which is you. It is also a pleasure to watch somebody you like make your friends laugh."
          against: "Against you was {{ card.nom }}, the thought of the reviews. Friends are franker than family, and they know all the stories that you had been saving for later. But it {{ deed }}, and they seem disposed to be kind."
          close: "Your friends mostly want to see you happy, and that is easily shown. Start with two or three of them somewhere casual, explain the in-jokes as they come, and do not wander off."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, haste]
          almost: "Introduce your partner to your friends, beginning with the kindest one before the whole crowd."
          not-yet: "Wait to bring your friends in until you are sure of your own opinion of your partner."
          "no": "Do not drop your partner into the whole group of friends at once."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have good friends and somebody you are pleased with, and it is natural to want them in the same room."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the panel. A group with years of shared jokes is hard work for a newcomer, who goes quiet and is then reported to be quiet, and such verdicts stick."
          close: "Your friends will see what you see more easily in smaller numbers. Ask your partner what kind of meeting would feel comfortable, and think which one friend would make it easiest."
  tell-first:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "You can tell your family that you are seeing {% if known %}{{ person.obj }}{% else %}someone{% endif %}, if you would like them to know."
          dated: "A good moment to tell your family about {% if known %}{{ person.obj }}{% else %}your partner{% endif %} should come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: this is good news, and it would be coming from you. Families would much rather be told than be left to work it out from your smiling at your phone."
          against: "Against you was {{ card.nom }}, the feeling that the news is overdue. But it {{ deed }}, and there is no deadline. You know your family best, so trust your own sense of how they would take it."
          close: "Telling them is a smaller step than introducing anyone, so keep it that size. When you feel ready, begin with whoever is likeliest to be glad, and let any meeting wait."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Tell your family about {% if known %}{{ person.obj }}{% else %}your partner{% endif %}, once you are ready for the questions that will follow."
          not-yet: "Wait a little before telling your family about {% if known %}{{ person.obj }}{% else %}your partner{% endif %}, until you feel surer yourself."
          "no": "Do not drop the news about {% if known %}{{ person.obj }}{% else %}your partner{% endif %} on your family in passing, or because you feel that you must."
          dated: "The time to tell your family about {% if known %}{{ person.obj }}{% else %}your partner{% endif %} is likeliest to come {{ time }}."
          undated: "There is no date yet for telling your family. First be clear about what you want to say."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care how this lands, and keeping something private while it is new is not the same as lying."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: once told, a family has feelings and follow-up questions. They will want to know how serious it is and what it changes for them, and you may not have those answers yet."
          close: "The telling will go better when you know how much you want to share. Agree with {% if known %}{{ person.obj }}{% else %}your partner{% endif %} on what to say, and begin with whoever is likeliest to be glad."
out:
  warmth:
    with: strain
    why: "Everyone at the meeting will have one thing in common: they are fond of you."
    for: "Your warmth puts people at ease, and you know what is likeable in each of them."
    against: "Any worry that it will be awkward is fading, and you may find yourself looking forward to seeing them side by side."
    close: "Help them to like each other in advance, and there will be less to worry about. Tell each side one endearing thing about the other, and suggest something short."
  openness:
    with: ideal
    why: "The meeting has its best chance as a small, casual thing."
    for: "You are relaxed enough to let people find their own subjects, even if they turn out to be stories about you."
    against: "The wish for a flawless first impression is loosening. You can see that a slightly muddled meeting would still be a beginning."
    close: "Since it need not be perfect, you can relax and let people talk. Propose a walk or a cup of tea, and plan to end it while everyone would happily stay longer."
  support:
    with: others
    why: "You will have help in making your partner feel welcome."
    for: "You have someone on your side who is good with newcomers, and who will make an effort for your sake."
    against: "Any fear of what they will all think is shrinking. You can hear their opinion without having to obey it."
    close: "Start with your friendliest ally, and worry about the others later. Ask that person whether they would like to be the first to meet your partner."
failed:
  haste:
    with: steadiness
    why: "You may be readier for the meeting than anyone else is."
    for: "You are a steady presence to both sides, and patient when people need time."
    against: "When you are happy, it is tempting to get everybody together at once. But you got to know your partner by degrees, and the others would have only a single meal."
    close: "So be patient, and let them get used to the idea. Mention your partner in passing a few times, and wait for someone to ask a question."
  others:
    with: clarity
    why: "You could give too much weight to what everyone thinks after one meeting."
    for: "You have a clear opinion of your partner, formed on much more evidence than one meeting will provide."
    against: "People react to a newcomer for reasons of their own, including the fear of seeing less of you. One cool look could have you doubting everything on the way home."
    close: "So be sure of your own opinion before you hear theirs. Write down what you value in your partner, and what kind of concern you would take seriously."
  ideal:
    with: openness
    why: "It is natural to want everybody to love each other at once, when politeness would be a good start."
    for: "You are flexible with people, and can let two of them get along in their own odd way."
    against: "It is tempting to picture instant friendship and laughter. With that to live up to, you would hover anxiously, and every ordinary pause would sound like failure."
    close: "So stay flexible, and plan something too small to disappoint. Think of a half-hour meeting, with something to do and an easy way to leave."
  silence:
    with: warmth
    why: "It is worth knowing first how each side really feels about meeting."
    for: "You care about both sides, and each of them would tell you the truth if you asked gently."
    against: "It is tempting to say nothing, make the arrangements and hope. Then somebody arrives shy or unprepared, and it gets mistaken for dislike."
    close: "So have those gentle conversations before anyone meets. Ask each side privately what would make it easier, and allow “not yet” as an answer."
  doubt:
    with: clarity
    why: "Everyone will take the meeting to mean that you are serious, so it helps to be sure."
    for: "You are honest about where things stand, and dislike giving a false impression."
    against: "While you are unsure, it is tempting to let the meeting decide. But people get attached and start asking questions, and that makes it harder to think."
    close: "So be honest with each other about where you stand first. Agree what you would call each other in front of people, and see whether the word comes easily."
  past:
    with: support
    why: "The people close to you may need time to get used to someone new."
    for: "You have at least one ally among them, who wants you happy and is ready to like whoever makes you so."
    against: "The past matters to those who have known you longest, and they may miss how things used to be. A newcomer can be resented without having done anything."
    close: "Begin with your ally, who will find the change easiest. Tell that person about your partner, and ask what would help the others."
