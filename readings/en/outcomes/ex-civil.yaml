# Whether seeing an ex will go all right, and whether they can be civil, friends or good co-parents. Children, and who left whom, are not known.
"yes": "You and your ex look able to be on decent terms."
almost: "Things with {{ person.obj }} should stay civil, with an awkward moment or two."
not-yet: "It may be a while before being around {{ person.obj }} feels easy."
"no": "For now, the cards see things going best with {{ person.obj }} at a polite distance."
dated: "Things with {{ person.obj }} may feel easier {{ time }}."
early: "There may be a first easier exchange with {{ person.obj }} {{ time }}."
undated: "The cards cannot say when being around {{ person.obj }} will feel easy."
open:
  what-ahead:
    out: "Seeing {{ person.obj }} looks likely to go more smoothly than you fear."
    failed: "Seeing {{ person.obj }} may be awkward at first, but awkward can be managed."
  any:
    out: "Being around {{ person.obj }} looks easier than you expect."
    failed: "Aim for brief and polite with {{ person.obj }}, and ask no more of yourself than that."
whole:
  out:
    - helps: [steadiness]
      hinders: [past]
      "yes": "{{ person.pair | capital }} can be on good terms, and it should get less awkward each time."
      lead: "Things with {{ person.obj }} should be calmer now that less depends on agreeing, so keep it simple and friendly."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain good manners, which give you both something to do while the feelings settle."
      against: "Against you was {{ card.nom }}, the old sore points, which you each know exactly how to find. It {{ deed }}, so the wish to press them seems to be fading."
      close: "Every polite, uneventful meeting puts the break-up a little further behind you. Next time you see {{ person.obj }}, stick to the matter in hand, and have a friendly goodbye ready before the talk wanders into the past."
  failed:
    - helps: [clarity, steadiness]
      hinders: [past, strain]
      almost: "{{ person.pair | capital }} can probably be civil, as long as you keep things brief."
      not-yet: "It may be too soon to feel easy around {{ person.obj }}, even if you both behave well."
      "no": "Things with {{ person.obj }} may be awkward for now, and will go best at a polite distance."
      lead: "Seeing {{ person.obj }} may stir up more than you expect, so keep it short and practical."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for experience. You know by now which subjects lead where, and you are under no obligation to discuss them."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that feelings are slower to move out than people are. A familiar tone of voice can put you straight back in the middle of it all, when you had been doing fine."
      close: "You know which subjects still hurt, so you can steer round them. Decide in advance what you will not discuss with {{ person.obj }}, and arrange to ring a friend after you next see each other."
    - helps: [warmth, support]
      hinders: [others]
      almost: "{{ person.pair | capital }} can be on decent terms, if the effort comes from both sides."
      not-yet: "You may be ready to be friendly before {{ person.nom }} is, so allow some time."
      "no": "Things with {{ person.obj }} may not be easy just now, since only half of it is up to you."
      lead: "How things go depends partly on {{ person.its }} mood, which is no longer your responsibility."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you would like to behave decently. After a break-up, that takes some generosity."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that two people rarely recover at the same speed. Your ex may be friendly one day and stiff the next, for reasons that have little to do with anything you said."
      close: "You can be civil to {{ person.obj }} without making it your job to get the same back. Put any practical matters in a short written message, and have someone you trust nearby if a meeting worries you."
details:
  unsafe:
    signs: ["abus*, violent, restraining|protection order, non molestation, scared|afraid|frightened of him|her|my, threaten*, stalk*, hit me"]
    warning: "Your safety matters more here than being on good terms."
    note: "You do not owe friendliness to someone who frightens you. Meet only with others present, and ask a domestic abuse service about safer arrangements."
  they-meet:
    signs: ["boyfriend|girlfriend|partner|husband|wife get on|along with my ex"]
    "yes": "The two of them should get on better than you fear."
    almost: "The two of them should be civil, with an awkward moment or two."
    not-yet: "It may take a few meetings before the two of them are at ease."
    "no": "The cards see politeness at best between the two of them, and that would do."
    note: "They do not have to like each other, only to be pleasant for a few hours."
    counsel: "Tell each of them beforehand that the other will be there, introduce them briefly, and give them separate things to do."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "Your partner and your ex should get on better than you fear, and at the very least be civil."
          lead: "Expect your partner and your ex to be a little stiff at first, then perfectly polite."
          for: "For you is {{ card.nom }}, which {{ deed }}: good manners, helped by a little vanity. Each of them would like to be thought the reasonable one, and that makes for excellent behaviour."
          against: "Against you was {{ card.nom }}, the history you bring to the introduction. You know so much about them both that you will probably be the most nervous person there. But it {{ deed }}, and the tension should drop after hello."
          close: "They only need to be pleasant, and they can manage that without you refereeing. Tell your partner and your ex what to expect, have a dull, safe subject ready, and let the first conversation be short."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, others]
          almost: "Your partner and your ex should manage to be civil, though there may be a frosty moment or two."
          not-yet: "Your partner and your ex may need several meetings before they can relax around each other."
          "no": "Don't expect your partner and your ex to get on warmly, and count politeness as a success."
          lead: "Things between your partner and your ex are likely to be guarded, and will go best if kept brief."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know them both, including which subjects to steer round, and you are thinking about it ahead of time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: comparison. One of them knew you first and the other is with you now, and each has heard things. Even a harmless “Oh, you always did that” can sound like a claim."
          close: "Use what you know to keep things short and simple. Ask your partner beforehand what would make seeing your ex easier, leave the old stories at home, and plan something nice for the two of you afterwards."
  ugly:
    signs: ["make this|it|things ugly|nasty|difficult, ruin my, go for the house, leave me alone, so bitter, play the victim"]
    "yes": "The cards see the heat going out of this."
    almost: "This should quieten down, though perhaps not all at once."
    not-yet: "It may be a while before your ex lets things settle."
    "no": "The cards cannot answer for your ex, and would keep contact brief and in writing."
    note: "How your ex behaves is not yours to manage, and you are entitled to get on with your life."
    counsel: "Keep a copy of anything unpleasant, and get legal advice if it turns to threats about money, home or safety."
    avoid: [out.warmth, failed.ideal, failed.silence, failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, others]
          "yes": "Things with your ex look like turning out less ugly than you fear."
          lead: "Any trouble from your ex looks likelier to flare and fade than to do lasting damage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the same person week after week. Those who matter will go by what they see of you, and that outlasts anything said in temper."
          against: "Against you was {{ card.nom }}, the bitterness left over from the split. It keeps you braced for the next thing, and drafting replies to messages that have not come. But it {{ deed }}, and the heat should go out of it."
          close: "You cannot control your ex, but staying steady leaves very little to work with. Keep any contact brief and in writing, and if you are ever threatened, save the message and get advice."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "Your ex may make things difficult for a while, but is unlikely to keep it up for ever."
          not-yet: "It is too soon to relax about your ex, while feelings are still running high."
          "no": "The cards cannot promise that your ex will behave well, so have some support in place."
          lead: "How far your ex takes this is not in your hands, and it would not be your fault."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have people who know you, and rights that do not depend on anybody's mood."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody who knows exactly what you care about most. That is what makes the worry so tiring, and so tempting to answer point by point."
          close: "You do not have to manage your ex in order to protect what matters. Keep a dated record, answer only what is practical, and ask an adviser where you stand. If you feel unsafe, tell someone today."
  messengers:
    signs: ["as messenger~, through the kids|children, go between"]
    note: "Children should not have to carry messages, and a shared calendar or a plain text can do the job instead."
    counsel: "When a message next comes by way of the children, thank them, and send your answer straight to your ex in writing."
    avoid: [failed.ideal, failed.strain]
  new-partner:
    signs:
      - "new partner~|boyfriend|girlfriend|wife|husband|man|woman, bringing her|him|his|someone, plus one"
      - "new gf|bf|girl|guy|fiance|fiancee|bloke|missus, seeing him w|with her, seeing her w|with him, his girlfriend|gf|fiancee, her boyfriend|bf|fiance, the other woman|man, remarried"
    note: "With a new partner in the room everyone is a little self-conscious, and a short, friendly hello is all that is required."
    counsel: "Greet your ex and whoever is with them early on, and know beforehand who you will go and talk to next."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "You should be able to keep things pleasant with {{ person.obj }}, new partner and all."
          lead: "You get through it by greeting {{ person.obj }} early and briefly, and then attending to what you came for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the occasion itself, which gives everybody something else to look at and a reason to behave."
          against: "Against you was {{ card.nom }}, the dread of the introductions. But it {{ deed }}, and they should be over in a minute. Whoever is newest to the party is probably the most nervous, and has changed outfit twice."
          close: "You only have to be polite for a few hours, and you are well able to. Say hello to {{ person.obj }} near the start, so that it is not hanging over you, and have one dull remark ready about the parking."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "You should stay civil with {{ person.obj }}, though having a new partner there may sting."
          not-yet: "It may be too soon to feel easy around {{ person.obj }} with a new partner there, but you can be polite."
          "no": "Do not expect it to feel comfortable with {{ person.obj }} and a new partner there, and aim only for civil."
          lead: "Keep it short and polite with {{ person.obj }}, and have an ally beside you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want the day to go well more than you want to make a point."
          against: "Against you is {{ card.nom }}, which {{ deed }}: seeing old and new side by side. You can be quite over somebody and still be thrown by a hand on the back of a chair."
          close: "You do not have to feel calm in order to behave well. Sit where {{ person.nom }} is out of your line of sight, give yourself a reason to step outside, and plan something nice for straight afterwards."
  childs-day:
    names:
      the graduation: "graduation"
      "parents' evening": "parents evening, parent teacher"
      the school event: "school concert|play|show, nativity, sports day, recital"
      the wedding: "son~|daughter~ is? wedding"
      the birthday: "son~|daughter~|kid~ is? birthday"
      the christening: "christening"
      sports day: "sports day"
      the school play: "school play"
      the nativity: "nativity"
      the recital: "recital"
      the school concert: "school concert"
      the hockey game: "hockey game"
      the soccer game: "soccer game"
      the football match: "football match"
      the baseball game: "baseball game, little league"
      the first communion: "communion"
      the bar mitzvah: "bar mitzvah"
      the bat mitzvah: "bat mitzvah"
      the parent-teacher conference: "parent teacher"
      the baptism: "baptism"
      Christmas: "christmas"
      Thanksgiving: "thanksgiving"
      the open day: "open day"
      move-in day: "move in day"
    "yes": "You and your ex look able to get through {{ it }} pleasantly."
    almost: "You should both stay civil for {{ it }}, with a stiff moment or two."
    not-yet: "Being together for {{ it }} may still feel strained."
    "no": "For {{ it }}, the cards advise good manners and a few seats between you."
    note: "The occasion belongs to somebody else, which gives you both something better to look at than each other."
    counsel: "Settle the times and seats for {{ it }} by message beforehand, so that on the day you need only talk about your child."
    avoid: [failed.others]
    failed:
      past:
        with: warmth
        why: "For the length of {{ it }}, you two need agree on only one thing, which is your child."
        for: "You want this to be a good memory for someone you love, and that is a strong reason to stay calm."
        against: "The past can get in by the smallest door. A remark about who paid or who was late can bring the whole history with it."
        close: "So let your child be the only subject. If anything else comes up, say “Not today”, and turn back to why you came."
      silence:
        with: clarity
        why: "Most trouble at such occasions comes from things that nobody arranged."
        for: "You can see the awkward moments coming: arriving, sitting down, and who leaves with whom."
        against: "Leaving it all unspoken is the risk. Then it has to be settled on the spot, in whispers, with your child watching."
        close: "So settle the practical side beforehand. Send one short, courteous message about {{ it }}, with times and seats and nothing else."
      haste:
        with: steadiness
        why: "It takes two to make a scene, and you are in charge of one of them."
        for: "You can keep your voice level for an hour or two, however your ex behaves."
        against: "The quick retort is the danger. It would be over in a second, and could be the part of {{ it }} that your child remembers."
        close: "So let any remark go past unanswered. Arrange to ring a friend on the way home, and save your best replies for them."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          "yes": "{{ person.pair | capital }} look able to get through {{ it }} without a scene."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the child you are both there for. On this subject at least, you are the two people in the room most likely to agree."
          against: "Against you was {{ card.nom }}, the old argument, which you both know by heart and could start from any line. But it {{ deed }}, so it should stay at home for once."
          close: "Being proud of the same child should be enough to keep you both polite. Say hello at {{ it }}, have one nice remark ready about your child, and save any arrangements for a message afterwards."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          almost: "{{ it | capital }} should stay civil with {{ person.obj }}, though it may be stiff."
          not-yet: "It may be too soon for you and {{ person.obj }} to feel easy together at {{ it }}."
          "no": "Do not count on {{ person.obj }} being friendly at {{ it }}, and give yourself some space."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to keep the day about your child. You can manage your half of that without anybody's agreement."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for history. Between two people who know each other so well, even “you found it all right, then” can carry an edge that nobody else hears."
          close: "You cannot answer for {{ person.obj }}, but you can make sure that your child looks over and sees you calm. Travel to {{ it }} separately, and keep “let's leave that for another day” ready."
  event:
    names:
      the wedding: "wedding"
      the funeral: "funeral"
      the party: "party, 21 st, 18 th, 30 th, 40 th, birthday"
      the reunion: "reunion"
      the birthday party: "30th|40th|50th|60th|70th|80th, birthday party|do|drinks"
      work: "at work, work together, same floor|office|shift"
      school: "at school, same class|school"
      church: "church"
      the gym: "gym"
      the pub: "pub"
      the festival: "festival"
      the concert: "concert, gig"
      the barbecue: "barbecue, bbq"
      the dinner: "dinner"
      the baby shower: "baby shower"
      the engagement party: "engagement party"
      the conference: "conference"
      the memorial: "memorial"
      the rehearsal: "rehearsal~"
      the housewarming: "housewarming"
      the prom: "prom"
    "yes": "Seeing your ex at {{ it }} looks likely to go smoothly."
    almost: "Things should stay civil at {{ it }}, with an awkward moment or two."
    not-yet: "Seeing your ex at {{ it }} may not feel easy yet."
    "no": "At {{ it }}, a polite distance from your ex looks best."
    note: "The first hello is the hard part, and after that there will be plenty of other people to talk to."
    counsel: "Decide before {{ it }} who you will sit with and how you will get home, so that you can leave when you choose."
    avoid: [failed.silence, out.steadiness]
    failed:
      strain:
        with: support
        why: "Thinking about {{ it }} beforehand may be harder than being there."
        for: "You will not be the only two people in the room, and one ally among the others is enough."
        against: "The strain of knowing where your ex is standing can take up the whole occasion. Looking unbothered for hours is tiring work."
        close: "So tell that ally in advance. Ask them to stay close for the first half hour, and agree a sign for when you need some air."
      past:
        with: clarity
        why: "An occasion like {{ it }} stirs up feeling in everyone, even without an ex in the room."
        for: "You know how things stand between you now, and can remind yourself before you go in."
        against: "The past will feel very near. Familiar faces and a late hour can make it seem the moment for a long talk, whether fond or bitter."
        close: "So decide your limit while your head is clear. Say hello, ask one polite question, and keep anything more for another day."
      others:
        with: steadiness
        why: "At {{ it }}, the onlookers may be more trouble than your ex."
        for: "You can be the same with {{ they.obj }} as with any old acquaintance, and that gives people nothing to report."
        against: "Other people may watch to see how you both take it, and some will come over with sympathy or news."
        close: "So be calm and a little dull on the subject. Have one sentence ready, such as “We are both fine, thanks”, and then ask about them."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, past]
          "yes": "Seeing {% if known %}{{ person.obj }}{% else %}your ex{% endif %} at {{ it }} should go more smoothly than it has in your head."
          lead: "Expect an awkward hello with {% if known %}{{ person.obj }}{% else %}your ex{% endif %} at {{ it }}, and then you will both get on with the day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the other guests. They provide interruptions, and reasons to be on the other side of the room."
          against: "Against you was {{ card.nom }}, the dread of first seeing each other. It {{ deed }}, and the real moment will probably take about four seconds."
          close: "Once the first hello is over, there will be plenty of other people to talk to. Get it done early at {{ it }}, keep it short and pleasant, and then go and find somebody you came to see."
      failed:
        - helps: [support]
          hinders: [past, strain]
          almost: "You should cope with seeing {% if known %}{{ person.obj }}{% else %}your ex{% endif %} at {{ it }}, with a wobble that hardly anyone will notice."
          not-yet: "It may be too soon to feel relaxed around {% if known %}{{ person.obj }}{% else %}your ex{% endif %} at {{ it }}, so do not demand it of yourself."
          "no": "Seeing {% if known %}{{ person.obj }}{% else %}your ex{% endif %} at {{ it }} may be hard, so keep a polite distance and do not try for more."
          lead: "You are likely to behave well when you see {% if known %}{{ person.obj }}{% else %}your ex{% endif %} at {{ it }}, and feel more than you show."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It points to a friend there who knows the history and would happily stick close."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that occasions like this bring up old feelings. It is hard to follow a conversation when you always know exactly where in the room your ex is standing."
          close: "With a friend keeping an eye out, you need not keep watch yourself. Agree on a signal that means “come and get me”, sort out your own way home from {{ it }}, and save any serious talk for another day."
  pet:
    signs: ["share|sharing the|our dog|cat, dog|cat custody"]
    note: "A shared pet needs a fixed rota and an agreement about vet's bills, and is delighted to see you both regardless."
    counsel: "Write the rota and the costs on one page, and keep each handover to a few minutes about the animal."
    avoid: [failed.others, failed.ideal]
  co-parent:
    signs:
      - "co parent*, coparent*, handover~, pickup~, pick ups, drop off~, custody, kids, children, our son|daughter, their|twins mum|dad|mom|mother|father, his|her weekends"
      - "our kid|child|boy|boys|girl|girls|baby|twins, baby daddy|mama, father|mother of my, school run, parenting, visitation, my sons|daughters dad|father|mum|mom|mother"
    "yes": "You and your ex look able to work together as parents."
    almost: "Parenting together should stay civil, with a tense moment or two."
    not-yet: "It may be a while before parenting together feels easy."
    "no": "For now, parenting will go best kept brief and businesslike."
    note: "Children do not need you to be friends, only to be calm at the door."
    counsel: "Keep arrangements for the children in writing, and leave every disagreement for a time when they cannot hear it."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, strain]
          "yes": "You and your ex look able to parent together civilly, and more easily with practice."
          for: "{{ card.nom }}, which {{ deed }}, is the one thing that you still have in common. Two people can disagree about their whole history and both care that the school bag gets packed."
          against: "Against you was {{ card.nom }}, the old argument that gets into every new arrangement. It {{ deed }}, so handovers should grow calmer. In time, “You're late” can come to be about nothing but the time."
          close: "You do not have to be friends with your ex to be steady parents. Keep the arrangements in writing, one subject to a message, and let the handover be short enough to stay pleasant."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, others]
          almost: "Parenting with your ex can become civil, though there will be some tense handovers first."
          not-yet: "It may be a while before you and your ex can manage the parenting without friction."
          "no": "Do not count on easy co-parenting with your ex for now, and keep things brief and practical."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to keep the children out of it, and one calm home does them a great deal of good."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a break-up that you have to keep attending. Other people get to avoid their ex, and you have to discuss shoes with yours."
          close: "You cannot decide how your ex behaves, but you can keep your own side steady for the children. Put plans on a shared calendar and keep messages factual. If it stays hard or feels unsafe, get family law advice."
  same-roof:
    signs:
      - "lease, live|living together, same house|flat|apartment|roof, still live|living with"
      - "still share|sharing a|the|our flat|house|apartment|place|home|bed, share|sharing a|the flat|house|apartment, still roommates|flatmates|housemates, neither ... move out, sleeping on the sofa|couch, in the spare room, until the house sells"
    "yes": "You and your ex look able to share a roof peaceably for now."
    almost: "Sharing a home should stay civil, with a tense evening or two."
    not-yet: "Sharing a home with your ex may not feel easy for a while."
    "no": "While you share a home, separate routines look like the best way to keep the peace."
    note: "It is hard to get over someone across a kitchen, so house rules and a leaving date both help."
    counsel: "While you share the place, agree on shelves, bills and visitors, and give each other some evenings alone in it."
    avoid: [failed.others, failed.ideal, failed.strain, out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          "yes": "{{ person.pair | capital }} look able to share the place peaceably until one of you can move."
          lead: "Living with {{ person.obj }} should be odd at first, and then settle into being polite flatmates."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a shared aim. You both want to get to the end of this with your dignity and your crockery."
          against: "Against you was {{ card.nom }}, the old habits of a couple, such as asking “Where have you been?” But it {{ deed }}, and new ones should form."
          close: "You can get along as housemates if you agree that this is what you now are. Write down what you would need in the way of rooms and bills, and find out what a move would cost."
      failed:
        - helps: [clarity, support]
          hinders: [past, strain]
          almost: "{{ person.pair | capital }} can get through living together, with some tense evenings along the way."
          not-yet: "Living with {{ person.obj }} may stay raw for a while before it gets easier."
          "no": "Sharing a home with {{ person.obj }} is likely to be hard unless you keep your lives well apart."
          lead: "Expect living with {{ person.obj }} to swing between too friendly and too frosty until there are some rules."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This arrangement is temporary, and you can start planning what comes after it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having no room to get over it. It is hard to miss someone and be annoyed by their washing-up on the same evening."
          close: "You will keep the peace with {{ person.obj }} best by seeing less of each other. Arrange two regular nights out of the house, and ask the landlord what leaving early would involve. If home feels unsafe, stay with someone."
  work:
    signs: ["coworker, co worker, colleague, work together|with, same office|project|team|shift, at work, professional"]
    "yes": "You and your ex look able to keep it professional."
    almost: "It should stay professional, with an awkward moment or two."
    not-yet: "Working with your ex may feel odd for a while yet."
    "no": "For now, keeping strictly to the work looks best."
    note: "A job at least comes with ready-made manners, and always gives you something neutral to talk about."
    counsel: "At work, speak to your ex as you would to any colleague, and put who is doing what in an email."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, others]
          "yes": "{{ person.pair | capital }} look able to work together civilly, and it should get easier by the week."
          lead: "Working with {{ person.obj }} should be stiff at first, and then gradually become just work."
          for: "For you is {{ card.nom }}, which {{ deed }}: the job itself. It comes with ready-made manners and an endless supply of neutral things to say, and you both have reasons to want it to go well."
          against: "Against you was {{ card.nom }}, the strangeness of being formal with someone you knew so well. But it {{ deed }}, and that should wear off. It is hard for anybody to stay a tragic figure when you see them daily looking for a pen."
          close: "Stick to the work, and routine will do most of the healing. Say good morning to {{ person.obj }} as you would to anyone, and if the others ask, have one dull sentence ready."
      failed:
        - helps: [steadiness, support]
          hinders: [past, strain]
          almost: "{{ person.pair | capital }} should manage to be professional, though some days will take more out of you than shows."
          not-yet: "Working alongside {{ person.obj }} will probably feel awkward for a while yet."
          "no": "Do not count on working with {{ person.obj }} feeling natural. Polite and brief is enough for now."
          lead: "The hard part of working with {{ person.obj }} is that you never get the distance that other exes do."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how to do your job, and it does not require you to be friends or to be over anything."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the history comes to work with you. Most people get to recover out of sight, while you have to hear that laugh across the room and go on looking busy."
          close: "A few ground rules will spare you from deciding how to behave every morning. Agree with {{ person.obj }} to keep personal matters out of working hours, put decisions in writing, and take your breaks somewhere else."
  friend-group:
    signs: ["friend|friendship group, mutual friends, same friends|mates|circle|group"]
    note: "Shared friends will take their cue from you two, and most are just hoping not to be asked to choose."
    counsel: "Tell your shared friends that they can invite you both, and that you would rather not have reports."
  school:
    signs: ["at school, my|same class*, tutorial, lecture~, same school|course"]
    note: "Seeing each other in class makes the first weeks harder, but it also wears the strangeness off sooner."
    counsel: "Pick a seat beside a friend, give your ex an ordinary hello, and do the same again the next day."
  nearby:
    signs: ["my street|road|building|gym|church, next door, same street|building|gym|village, small town"]
    note: "When you are bound to bump into each other, a nod and a hello soon become routine."
  friends-first:
    signs: ["best friend before, friends before|first, miss the|my|our friend*"]
    "yes": "The friendship that you had looks able to come back."
    almost: "Much of the friendship can come back, in a different shape."
    not-yet: "The friendship needs more time before it can come back."
    "no": "For now, the cards do not show the old friendship returning."
    note: "You lost a friend as well as a partner, and it is no wonder if that is the part you miss."
    counsel: "When you are ready, tell {{ they.obj }} that you miss the friendship, and suggest something that you did together before you were a couple."
    avoid: [failed.haste, failed.others, failed.strain]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          "yes": "{{ person.pair | capital }} can get the old friendship back, once the break-up has had time to heal."
          lead: "Your friendship with {{ person.obj }} is likely to return through the things that you shared before you dated."
          for: "For you is {{ card.nom }}, which {{ deed }}: you were friends first. Most exes have to invent a friendship from nothing, while you two already know how it goes and have the jokes."
          against: "Against you was {{ card.nom }}, the soreness left by the romance. But it {{ deed }}, and that should ease. One of the hardest parts of this kind of break-up is that the person you would normally tell about it is the other half of it."
          close: "The friendship came before the romance and can outlast it, if neither of you rushes. When you both feel ready, see {{ person.obj }} among other friends, doing something from the old days."
      failed:
        - helps: [warmth, support]
          hinders: [past, haste]
          almost: "{{ person.pair | capital }} can probably be friends again, though not quite in the way you were."
          not-yet: "It is too soon after the romance for you and {{ person.obj }} to go back to being friends."
          "no": "Do not count on the old friendship with {{ person.obj }} coming back as it was. A different one may, in time."
          lead: "Any friendship with {{ person.obj }} will have to be built afresh, after some time apart."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You valued {{ person.obj }} before there was any romance, so it is no wonder if the friend is the one you miss."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you cannot unknow each other as a couple. The old ease came partly from having nothing to be careful about, and now even “What did you do at the weekend?” has edges."
          close: "The kindest thing for the friendship may be to ask nothing of it for a while. Take your everyday news to another friend, and try again when you could hear about {{ person.its }} love life without wincing."
  friends:
    signs:
      - "be|being|stay|staying|remain|as ... friends|mates|pals|friendly"
      - "friendship, friends again, friends with my ex, platonic*, just friends, friends after, be in my life, stay|keep in touch"
    "yes": "You and your ex look able to become real friends."
    almost: "Friendship with your ex looks possible, after an awkward stage."
    not-yet: "It looks a little soon for friendship with your ex."
    "no": "For now, the cards see goodwill from a distance working better than friendship."
    note: "A fair test is whether each of you could hear about the other's new love and still enjoy the evening."
    counsel: "Try the friendship with something short and in daylight, and notice how you feel the next morning."
    avoid: [failed.haste, failed.strain, failed.others]
    failed:
      haste:
        with: steadiness
        why: "Friendship with an ex usually needs a gap before it can begin."
        for: "You can wish {{ they.obj }} well without being in touch every day, and goodwill of that kind keeps."
        against: "Hurry is the risk. Going straight from a couple to friends can mean the same messages at the same hours, with nobody getting over anything."
        close: "So let the friendship wait until it is a new thing. Allow a quiet month or two, and then try a short coffee."
      silence:
        with: clarity
        why: "You may each mean something different by “friends”."
        for: "You can work out what you would really like, whether that is a birthday message or a regular lunch."
        against: "What goes unsaid is the trouble. If one of you is hoping for more, or only being polite, the other will find out painfully."
        close: "So be clear with yourself first, and then with {{ they.obj }}. Say how much contact would suit you, and which subjects you would rather skip."
      past:
        with: openness
        why: "A friendship would have to be more than the old relationship with parts missing."
        for: "You are willing to know {{ they.obj }} in a new way, and to find out what you still have in common."
        against: "Old habits are the obstacle. The pet names and the sore points come back together, and either can leave you low for days."
        close: "So give the friendship new ground. Meet in company, somewhere that you never went as a couple, and see how it feels afterwards."
    whole:
      out:
        - helps: [warmth]
          hinders: [past]
          "yes": "The cards think you and {% if known %}{{ person.obj }}{% else %}your ex{% endif %} can be real friends, after a bit of a gap."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you liked each other as well as loving each other, and the liking does not have to end when the relationship does."
          against: "Against you was {{ card.nom }}, the habit of being a couple, when you tell each other everything first. That makes friendship confusing for a while. But the card {{ deed }}, so the habit is fading."
          close: "Once you stop feeling like a couple, you can enjoy being friends. When you are both ready, try an hour's coffee somewhere that was never your place, and see whether you walk away feeling lighter."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, past]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your ex{% endif %} can be friends, but probably only after some real time apart."
          not-yet: "It is too soon to be friends with {% if known %}{{ person.obj }}{% else %}your ex{% endif %}, however much you may both want to be."
          "no": "For now, you and {% if known %}{{ person.nom }}{% else %}your ex{% endif %} are more likely to be on good terms than real friends."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still value this person, and it is natural not to want to lose everything at once."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against using friendship to soften the break-up. Often one person is being friends while the other is still hoping, and every nice afternoon hurts."
          close: "A real friendship will survive some time apart. Ask yourself whether you could hear about {% if known %}{{ person.its }}{% else %}your ex's{% endif %} new love and still enjoy your lunch. Until you could, the occasional kind message is plenty."
  meeting:
    signs: ["coffee, dinner, lunch, a drink, meeting up, catch up"]
    note: "It helps to know what the meeting is for, and to have somewhere else to be afterwards."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "Your meeting with {{ person.obj }} should go calmly, and be easier than the days leading up to it."
          lead: "Expect an odd first few minutes with {{ person.obj }}, and then a surprisingly ordinary conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing what you are there for. The two of you have had plenty of practice at talking, and {{ person.nom }} probably wants this to go decently too."
          against: "Against you was {{ card.nom }}, the old feeling that a familiar face can bring up. But it {{ deed }}, and any wave of it should pass. The worst moment is usually hello, when neither of you knows what to do with your arms."
          close: "Keep to the purpose of the meeting, and the past need not take over. Decide beforehand on the one thing you want to say to {{ person.obj }}, and have somewhere to be afterwards."
      failed:
        - helps: [clarity, support]
          hinders: [past, ideal]
          almost: "The meeting with {{ person.obj }} should stay civil, though it may stir you up more than you expect."
          not-yet: "It may be too soon for a meeting with {{ person.obj }} to feel easy, so keep it short."
          "no": "Do not count on the meeting with {{ person.obj }} going the way you have rehearsed it."
          lead: "Seeing {{ person.obj }} is likely to be manageable at the time, and to catch up with you afterwards."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can choose what you will discuss and when you will go, and you no longer have to finish every argument."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much history comes to the table. You may have your lines ready, but {{ person.nom }} has not seen the script, and one familiar tone of voice can put you back in the old conversation."
          close: "Ask less of the meeting, and it has a better chance of going well. Pick somewhere public, say at the start how long you have, and arrange for a friend to be free when you come out."
  first-time:
    signs: ["first time, not been in a room, not seen"]
    note: "The first sight of each other is usually the worst of it, and it only has to happen once."
out:
  warmth:
    with: past
    why: "Enough goodwill has survived the break-up for you to treat each other well."
    for: "You are kind, and you can wish {{ they.obj }} a decent life without wanting to be at the centre of it."
    against: "Any old grievances are going quiet. They may never be settled, but they need not be aired when you meet."
    close: "With less to argue over, a little kindness will go a long way. If {{ they.nom }} should do something considerate, even just turning up on time, say thank you."
  clarity:
    with: doubt
    why: "Being around {{ person.obj }} gets easier as you grow sure of where you stand."
    for: "You know what you can offer {{ they.obj }} now and what you cannot, which lets you be pleasant without giving the wrong idea."
    against: "The uncertainty over what each word means is clearing. A friendly remark can be just that, and a short one need not start anything."
    close: "When your limits are clear, there is little left to misread. Before you next meet, decide how long you will stay and what you will keep private."
  steadiness:
    with: strain
    why: "What will put you on good terms is a run of uneventful meetings."
    for: "You are reliable. You do what you say you will, and that keeps the peace even when there is little to talk about."
    against: "Any dread of seeing {{ they.obj }} is wearing off. It should take up less of the day beforehand, and less of the evening after."
    close: "Each calm, predictable meeting takes some worry out of the next. Keep any arrangements simple and in writing, and plan something pleasant for yourself when it is over."
failed:
  past:
    with: clarity
    why: "Any old argument is easily woken when you two are in the same room."
    for: "You are clear about what you need from {{ they.obj }} now, and it is a much shorter list than it once was."
    against: "You each know just where the other is sore. One familiar tone of voice can take you from hello to the reasons that you parted."
    close: "So keep to your short list, and leave the history off it. Have a sentence ready, such as “I would rather not go over that today.”"
  haste:
    with: steadiness
    why: "Good terms with an ex depend on the few seconds before you answer."
    for: "You can keep an even temper, and you are only responsible for your half of the conversation."
    against: "A remark from someone who knows you so well can sting before you have time to think. The quick reply is satisfying, and then you spend the evening going over it."
    close: "So give yourself a moment before you answer anything. If a remark stings, say that you will think about it, and reply tomorrow."
  ideal:
    with: openness
    why: "It is natural to hope to feel at ease, when simple politeness would be an achievement."
    for: "You are flexible, and willing to find out what the two of you can be without naming it first."
    against: "It is tempting to picture yourselves as those former couples who laugh over lunch. Beside that, ten stiff minutes will feel like failure, even when nobody said anything unkind."
    close: "So stay open to something more modest. Count the next meeting a success if you both say hello and goodbye properly."
  strain:
    with: support
    why: "Seeing an ex can take more out of you than the meeting itself would explain."
    for: "You have people on your side, and with them you do not have to look as if you are fine."
    against: "The worry starts long beforehand, with rehearsing what {{ they.nom }} might say. You can arrive already tired, and staying pleasant then takes all that you have."
    close: "Let one of your people share the before and after. Choose somewhere that you feel at ease if you can, and arrange for a friend to come along or ring afterwards."
  silence:
    with: clarity
    why: "You knew the rules as a couple, and the new ones have not all been agreed."
    for: "You know your own limits, and can state them without heat."
    against: "Small things go unasked, such as how to greet each other, when to ring and which subjects are private. Each of you guesses, and a wrong guess can look like a snub or an intrusion."
    close: "A limit stated plainly saves you both from guessing. Pick the one that matters most, and if you are in contact, put it in a short, courteous message."
  others:
    with: steadiness
    why: "It is harder to be natural with {{ person.obj }} when other people have a stake in it."
    for: "You are consistent, and can behave the same way whoever is watching."
    against: "Friends and relatives take sides out of loyalty, and may stay angry longer than you do. A remark passed along by one of them can undo a perfectly civil meeting."
    close: "So keep to your own steady manner, whatever gets reported. Settle on one neutral sentence about {{ they.obj }}, and give it to everybody who asks, including those who hope for more."
