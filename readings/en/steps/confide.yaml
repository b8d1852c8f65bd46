# Whether to open up about something personal. What it is and who would hear it are not known; never urges secrecy.
doing: "opening up"
"yes": "The cards are in favour of opening up to someone you trust."
almost: "Open up, once you have chosen your listener with care."
not-yet: "Open up at your own pace, starting soon with someone safe."
"no": "You deserve a hearing, so if one listener will not do, try another."
advice: "Choose someone who listens well, and a time when neither of you is rushed."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, silence]
      "yes": "Do tell {% if known %}{{ person.obj }}{% else %}them{% endif %}, if you trust them and would like them to know."
      for: "For you is {{ card.nom }}, which {{ deed }}: the closeness that comes from being honest. Most people are touched to be trusted with something personal, and many answer with something of their own."
      against: "Against you was {{ card.nom }}, the fear that they will see you differently. It {{ deed }}, so the embarrassment should be brief. Things kept private nearly always feel bigger than they sound."
      close: "You will probably feel awkward for a minute and relieved for much longer. Choose a time when you are alone together and unhurried. Begin with “this is a bit hard to say”, and tell only as much as you want to."
  failed:
    - helps: [clarity, support]
      hinders: [doubt, others]
      almost: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %}, but try something smaller first and see how they take it."
      not-yet: "Wait to open up until you feel surer of the person."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}This{% endif %} may not be the right person or moment to tell, but you do deserve to be heard."
      for: "{{ card.nom }}, which {{ deed }}, stands for your right to choose. This is your own business, and you decide who hears it and when."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: you are not sure how it would be received. Even people who are fond of you can be clumsy with something personal, or pass it on without thinking."
      close: "You can take your time over who to tell without keeping it bottled up. Think about how this person talks about other people's private matters. If you do not like the answer, start with somebody else you trust."
details:
  keeps-asking:
    signs: ["keeps asking if i am ok|okay|alright, keeps asking what is wrong, what is actually|really wrong"]
    note: "Someone who keeps asking has already noticed, and is probably hoping to be let in."
    counsel: "The next time you are asked, try “Not really, actually”, and let them help with the rest."
    avoid: [failed.others, failed.past]
  moving:
    signs: ["tell ... i am moving|leaving $, tell ... i am moving away|abroad"]
    "yes": "The cards are in favour of telling them that you are going."
    almost: "Tell them that you are going, once you know what you hope to hear."
    not-yet: "Choose a quiet moment to say that you are going, but do not leave it long."
    "no": "The cards would take some care over how you say that you are going."
    note: "News like that is better heard from you, while there is still time to do something with it."
    counsel: "Give the date of your move, and say that you would like to see them before then."
    avoid: [out.support, failed.others, failed.doubt, failed.past]
  coming-out:
    signs:
      - "i am gay|bi|trans|lesbian|queer|bisexual|nonbinary|asexual, a lesbian, come out, coming out, non binary"
      - "i am pan|pansexual|ace|aro|aromantic|transgender|genderfluid|enby, my sexuality, my pronouns, my gender identity, in the closet"
    "yes": "The cards are in favour of telling them, if you feel safe to."
    almost: "Tell them, once you have someone on your side for afterwards."
    not-yet: "There is no deadline, so tell them when you feel ready and safe."
    "no": "You may choose your own time and listener, and it need not be this one."
    note: "There is nothing here to confess, only something about you that people are lucky to be trusted with."
    counsel: "When you do come out, choose a place that you can leave easily, and have someone on your side expecting a call afterwards."
    avoid: [failed.doubt, failed.haste, failed.past]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "The cards are in favour of coming out{% if known %} to {{ person.obj }}{% endif %}, if you want to and feel safe."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the relief of being known. Editing yourself in every conversation takes more effort than you notice until you can stop."
          against: "Against you was {{ card.nom }}, the fear of the few seconds after you have said it. But it {{ deed }}. A clumsy first reply may only be someone catching up with what you have had much longer to think about."
          close: "You have nothing to confess, only something to share when you choose. Pick an unhurried moment, keep the first sentence simple, and have someone supportive ready to hear how it went."
      failed:
        - helps: [clarity, support]
          hinders: [others, haste]
          almost: "Come out{% if known %} to {{ person.obj }}{% endif %} if you want to, once you have support ready and somewhere safe to go."
          not-yet: "It is fine to wait before coming out{% if known %} to {{ person.obj }}{% endif %}, until the moment feels like your own."
          "no": "You do not have to come out{% if known %} to {{ person.obj }}{% endif %} on this occasion, and waiting is not dishonest."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing who you are. That is just as true on the days when you tell nobody."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the pressure of a date you have set yourself. A convenient occasion is not always a kind one, especially if you could not easily leave."
          close: "You get to choose the time, and your safety comes before anybody's right to know. Mention someone else who is out, see how {% if known %}{{ person.nom }} responds{% else %}that goes down{% endif %}, and talk it over with a person who is firmly on your side."
  loss:
    signs: ["miscarriage, widow*, stillb*"]
    note: "A loss like that is part of your story, and you may tell as little or as much of it as you like."
    counsel: "When you speak of your loss, one plain sentence is enough, followed by whether you would like to talk about it."
    avoid: [failed.others]
  journal:
    signs: ["journal, diary"]
    "yes": "The cards favour sharing a page that you choose, and no more."
    almost: "Share a little, once you have chosen which part."
    not-yet: "Keep your journal to yourself until you want to share it."
    "no": "The cards would keep your journal private."
    note: "Being close to someone does not oblige you to hand over the place where you think."
    counsel: "Keep the journal closed, and if you want to offer something, say one thing from it in your own voice."
    avoid: [out.support, out.warmth, failed.silence, failed.doubt, failed.past]
  children:
    signs: ["have a kid|child|son|daughter, have kids|children, mention the|my kids"]
    note: "Your children are a fact to be proud of, and anyone who is put off has saved you some time."
    counsel: "Mention your children as part of an ordinary story about your week, and let the questions come by themselves."
    avoid: [out.support, failed.others, failed.doubt, failed.silence]
  struggling:
    signs: ["anxiety, depress*, struggling, lonely, going through, fears"]
    note: "People are seldom as shocked as we expect, and quite often answer with something of their own."
    counsel: "Try “I have been finding things hard lately” on a walk, and add only as much as feels right."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, silence]
          "yes": "Tell {% if known %}{{ person.obj }}{% else %}someone you trust{% endif %} that you are struggling, because you should not have to carry this alone."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people's wish to be let in. If it were the other way round, you would want to know, and you would be sorry to hear how long it had been kept from you."
          against: "Against you was {{ card.nom }}, the fear of being a burden. But it {{ deed }}. People are seldom as shocked as we expect, and quite often answer with something of their own."
          close: "You are far likelier to be met with kindness than to be too much. Begin with “I haven't been doing so well lately”, which is enough. If things feel very heavy, tell a doctor or a helpline today as well."
      failed:
        - helps: [support, openness]
          hinders: [haste, doubt]
          almost: "Do tell {% if known %}{{ person.obj }}{% else %}someone{% endif %} that you are struggling, and ask for an unhurried moment first."
          not-yet: "Wait only for a quiet moment to open up{% if known %} to {{ person.obj }}{% endif %}, and make that moment soon."
          "no": "Do not leave it to hints{% if known %} with {{ person.obj }}{% endif %}, because you deserve to be properly heard."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have admitted to yourself that things are hard, and you want someone to know. That is a sound instinct."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for saying it so lightly that it gets missed. Slipped in at the door with a laugh, it can get a cheerful answer, and you go away thinking that nobody cares."
          close: "What you have to say matters enough to be given some room. Send a message asking for a proper talk. If the first person fumbles it, try another, and if you cannot cope, ring a doctor or helpline straight away."
  money:
    signs: ["bankrupt*, debt~, what i earn, salary"]
    note: "Money is the last thing that most people talk about, which is why so many think that they are the only one."
    counsel: "When you tell, give the money story in three parts: what happened, where things stand, and what you do differently now."
    avoid: [failed.doubt, failed.silence]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, silence]
          "yes": "Do tell {% if known %}{{ person.obj }}{% else %}them{% endif %} how things stand with money, because it should be a relief."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people who want your company and do not much mind what it costs. Money is the last thing anyone talks about, so each person thinks that they are the only one."
          against: "Against you was {{ card.nom }}: embarrassment, which has had you making excuses and keeping up appearances. Both are expensive. But the card {{ deed }}, and saying it should be easier than hiding it has been."
          close: "Being short of money is a situation and not a confession, so you can say it plainly. Start with “Things are tight for me at the moment,” and add whether you want ideas, cheaper plans or only an ear."
      failed:
        - helps: [support, clarity]
          hinders: [haste, others]
          almost: "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} about your money worries, once you know how much you want to share."
          not-yet: "Wait for a private, calm moment to talk about money{% if known %} with {{ person.obj }}{% endif %}, but do not keep spending to hide it."
          "no": "Do not let the truth about money burst out when a bill is on the table."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are tired of pretending, and you have somebody whom you would like to be honest with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that people do not know what to do with news about money. Caught off guard, they lecture, or wonder whether they are being asked for a loan."
          close: "Your honesty will be better received if it comes with instructions. Decide whether to give figures or just the outline, and begin by saying what you are asking for, even if that is nothing."
  past:
    signs:
      - "my past, childhood, divorce"
      - "my history, what happened to me, my upbringing, i was married before, my first marriage, i was adopted, grew up in care, foster care, body count, my old life"
    note: "Your past is yours to share, and nobody is owed all of it at once."
    counsel: "Start with one piece of your past that you can tell calmly, and let how it is received decide about the next."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "If you feel safe with {{ person.obj }}, share as much of your past as you want to, and no more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish to be properly known. The person who is liked today was made by all that history, so it has been in the room from the start."
          against: "Against you was {{ card.nom }}, the fear of being looked at differently. But it {{ deed }}, and the telling should be easier than the dreading. Quite often the reply is a story in return."
          close: "You can let {{ person.obj }} in without handing over everything at once. Choose a private time, begin with one part, and say first whether you want questions or just to be heard."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "Tell {{ person.obj }} about your past, once you have decided which parts you want to share."
          not-yet: "Wait to tell {{ person.obj }} about your past until you feel safe doing it."
          "no": "Do not pour out your whole past to {{ person.obj }} because you feel you owe a confession."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be honest with someone who matters, and the story is yours to tell."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to get it over with. It can make you present your life like a charge sheet, and then watch the other face for the sentence."
          close: "Your past deserves a good listener and a moment of your choosing. Try {{ person.obj }} with something smaller first, and see how gently it is handled. Anything that affects you both can then be told calmly."
out:
  support:
    with: strain
    why: "You do not have to be the only person who knows this."
    for: "There is someone on your side who would much prefer hearing it to finding that you had managed alone."
    against: "Any strain of keeping it in is beginning to ease. Even the thought of telling someone brings a little relief."
    close: "So share it with that person, and the relief should grow. Ask whether they have time for something personal, and stop whenever you have said enough."
  clarity:
    with: doubt
    why: "You understand this well enough now to share it on your own terms."
    for: "You are clear about which parts you want known and which remain yours, and you can keep to that."
    against: "Any doubts about how you will be seen are fading. Being known a bit better has started to sound like a relief."
    close: "Clear limits will let you have the relief without feeling exposed. Choose one listener with whom you feel safe, and say what sort of help you would like."
  warmth:
    with: silence
    why: "Sharing something personal shows a person how much you trust them."
    for: "You are warm towards the people that you are close to, and letting one of them in is part of the same affection."
    against: "Keeping quiet is getting to be less of a habit, and the words are closer than they were."
    close: "Next time someone dear to you asks how you are, do not change the subject. Say one true sentence, and see how it is received."
failed:
  others:
    with: clarity
    why: "Once you have confided in someone, you depend on their discretion."
    for: "You are a clear judge of character, and have seen how the people around you handle private things."
    against: "Other people are not always as careful as they are kind. Worrying about who might repeat it can leave you telling nobody at all."
    close: "So use your judgement, and choose someone who has proved discreet. Think who has never told you another person's secret, and start there."
  haste:
    with: steadiness
    why: "A thing kept private for a while tends to come out all in a rush."
    for: "You build trust steadily, and know how to let a person closer by one step at a time."
    against: "When it all comes out at once, you may feel exposed afterwards. It is then tempting to avoid the very person who was kind."
    close: "So go at your own steady pace. Start with the part that weighs on you most, and let the rest follow when you are ready."
  past:
    with: support
    why: "If you have been misunderstood before, it is hard to try again."
    for: "You have someone who has been gentle with the smaller things that you have told them."
    against: "One careless response in the past can make you cautious for years. It is easy to change the subject before a better listener has had a chance."
    close: "So remember the people who were gentle, as well as those who were not. Recall a time when you felt properly heard, and consider whether that person could hear this."
  ideal:
    with: clarity
    why: "It is natural to hope to be understood completely, at the first telling."
    for: "You know yourself well enough to say what would help, whether that is advice, comfort or simply being heard."
    against: "If you are hoping for the perfect response, even a loving one can disappoint. One clumsy suggestion could make you sorry that you spoke."
    close: "Tell the listener what you need, and they are likelier to get it right. Prepare one line to go first, such as “I only need you to listen”."
  doubt:
    with: warmth
    why: "It is easy to wonder whether something so personal would be a burden to hear."
    for: "You are a warm listener yourself, and have never thought less of anyone for trusting you."
    against: "It is easy to doubt that your own trouble matters enough. Then you tell it with a laugh and a shrug, and nobody realises that it is serious."
    close: "So be as kind to yourself as you are to other people. Imagine a friend bringing you this very matter, and ask whether you would think it a burden."
  silence:
    with: openness
    why: "Something so personal can be hard to put into words."
    for: "You are open to different ways of saying things, and a letter or a walk can count as much as a talk."
    against: "Silence becomes a habit, and the first sentence sticks. Somebody asks how you are, you hear yourself say “fine”, and another chance goes by."
    close: "If speaking is too hard, try writing. Put it on paper for yourself, and think who might read it; a doctor or a counsellor counts too."
