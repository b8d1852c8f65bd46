# Whether the asker will make up with a relative after a quarrel or estrangement. Its cause, its length and who was at fault are not known.
"yes": "You and {{ person.nom }} look likely to make your peace."
almost: "Peace with {{ person.obj }} is likely, though it will come in stages."
not-yet: "The rift with {{ person.obj }} is not ready to heal yet."
"no": "The cards do not show this rift closing just now, though families do change."
dated: "Things may soften between you and {{ person.obj }} {{ time }}."
early: "A first sign of a thaw in the family may come {{ time }}."
undated: "The cards can put no date on peace with {{ person.obj }}."
open:
  how:
    out: "The way back to {{ person.obj }} looks shorter than you fear."
    failed: "Mending things with {{ person.obj }} is likely to be slow, and to start small."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [silence, past]
      "yes": "It looks as though {{ person.pair }} will make up, probably without any big speeches."
      lead: "Peace with {{ person.obj }} looks likely to begin with something ordinary, like a bit of family news."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you shared before the quarrel. Relatives go on missing each other at odd moments, however cross they are."
      against: "Against you was {{ card.nom }}, the silence, which after a while becomes harder to break than the quarrel was. It {{ deed }}, so one of you may soon find a way in."
      close: "You do not have to agree about what happened in order to be family again. If you want to, and contact is welcome, send {{ person.obj }} a few friendly words that leave the quarrel out."
  failed:
    - helps: [support, warmth]
      hinders: [past, silence]
      almost: "You may make up with {{ person.obj }}, though things could stay careful for a time."
      not-yet: "It looks too soon to make up with {{ person.obj }}, while the hurt is still so close."
      "no": "The cards do not see you making up with {{ person.obj }} just now, though families do change."
      lead: "The rift with {{ person.obj }} seems to go deeper than one quarrel, and will need time."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people who feel like family to you at present, whether or not you are related."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the long memory that families have. One disagreement calls up ten older ones, and hurts that were never acknowledged do not fade just because time has passed."
      close: "You cannot mend this from one side, and you are allowed to be sad about that. Write down what you would need in order to feel easy with {{ person.obj }} again, and talk it over with somebody outside the family."
details:
  left-young:
    signs: ["he|she|dad|mum|mom|father|mother left when i was, walked out when i was, never met my dad|father|mum|mom|mother"]
    warning: "The cards cannot say whether you will see {{ person.obj }} again."
    note: "A parent's leaving is never a child's doing. If you ever want to search, a family tracing service can help, and so can having someone beside you."
  abuse:
    signs: ["abus*, hit|beat me, violent, scared|afraid of him|her|them|my, threaten*"]
    warning: "The cards will not press you towards a peace that is not safe."
    note: "Being family gives nobody the right to harm you. How much contact you have is your choice, and worth talking over with someone you trust."
  no-contact:
    signs: ["blocked, no contact, cut me|us off|out, not to contact"]
    note: "When someone has shut the door, respecting that is often what makes it possible for them to open it."
    counsel: "Leave the closed door alone for now, and write what you would like to say in a letter that you keep."
    avoid: [failed.silence, out.clarity, failed.ideal]
  illness:
    signs: ["poorly, ill, sick, hospital, unwell"]
    note: "When someone is unwell, a message simply asking after them needs no settling of the quarrel first."
    counsel: "Send a short note saying that you have heard about the illness and are thinking of them, and ask for nothing back."
    avoid: [failed.haste, failed.ideal, failed.past]
  inheritance:
    signs: ["the|his|her will $, over|about|after the will, inherit*, estate, cleared out, piano, heirloom, probate"]
    note: "Quarrels over what a family leaves are seldom about the things, and more often about who felt loved."
    counsel: "When the time comes, begin with a memory of the person you both lost, and leave who got what for much later."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, means]
          "yes": "{{ person.pair | capital }} look likely to make up, and the inheritance need not have the last word."
          lead: "The way back to {{ person.obj }} is likelier to be through a shared memory than through who got what."
          who: "The first move between {{ person.pair }} may be yours, or be helped along by {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You two remember the same rooms and the same people, and hardly anybody else does. That part of what was left cannot be divided."
          against: "Against you was {{ card.nom }}, the quarrel over the family's things. It hurt so much because each share seemed to say who had been loved more. But it {{ deed }}, and the possessions are turning back into possessions."
          close: "You can miss each other without agreeing about the inheritance. If you would like to, send {{ person.obj }} an old photograph with a line about that day, and nothing about the dispute."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, means]
          almost: "{{ person.pair | capital }} may well speak again, though without ever agreeing about the inheritance."
          not-yet: "It is still too raw for {{ person.pair }} to make up over what the family left."
          "no": "{{ person.pair | capital }} are unlikely to make up while every word leads back to who got what."
          lead: "The quarrel with {{ person.obj }} is probably about feeling valued, more than about the things themselves."
          who: "Neither of you may move first without a go-between, ideally {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking about the person when you could be asking about the property, which shows what you would rather have."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a much older account. Dividing a family's things brings out who did more and who was the favourite, and no valuer can put a figure on that."
          close: "Wanting {{ person.obj }} back in your life does not mean conceding that it was fair. Write down what the disputed thing meant to you, and then your best guess at what it meant to them. Any conversation could start there."
  funeral:
    signs: ["funeral, died, passed away"]
    note: "Grief makes people say and hear things badly, and many family rifts date from just such a time."
    counsel: "On the next anniversary or birthday, send one line saying that you are missing the same person."
    avoid: [failed.haste, failed.others]
  caring:
    signs: ["there every day, caring for, carer, look~ after mum|dad|mom, care home"]
    note: "The one who does the daily caring and the one who is further off seldom see the same picture."
    counsel: "Keep a simple record of the care and what it costs, and offer to share it, along with a turn at the caring."
    avoid: [failed.silence, failed.haste]
  money:
    signs: ["money, who pays, loan, owes, the house"]
    note: "Family money is easier to discuss with the figures on paper, kept apart from the hurt feelings."
    counsel: "Write down what the cost is and what you could fairly pay, and offer that as a starting point."
  life-choice:
    signs: ["left my husband|wife, my divorce, came out, who i married, disapprove*, religion, converted"]
    note: "You can want your family back without having to apologise for how you live your own life."
    counsel: "Let {{ they.obj }} know that your door is open, without putting your own life up for debate."
    avoid: [failed.ideal, out.clarity, failed.past]
  told:
    signs: ["told mum|mom|dad|everyone about, secret, snitch*"]
    note: "Whatever your reasons for speaking, it may have felt like being given away, and that part can be acknowledged."
    counsel: "When you can, tell {{ they.obj }} that you see how it felt to have it passed on, before you give your reasons."
    avoid: [failed.past]
  outburst:
    signs: ["slammed, shouted, yelled, screamed, snapped, stormed, i told my|her|him, i said, this morning, last night"]
    note: "Families hear a good many things said in temper, and you can regret the manner without disowning the feeling."
    counsel: "Say that you are sorry for how it came out, and keep whatever lay behind it for a calmer day."
    avoid: [failed.others, failed.haste]
  small-cause:
    signs: ["board game, monopoly, borrowed, parking, silly, stupid, petty, over nothing"]
    note: "The smaller the cause, the more awkward it is to climb down, so a way out with no speeches suits everyone."
    counsel: "Offer something small and ordinary, such as a cup of tea or a silly photograph, and see whether it is taken."
    avoid: [failed.strain, failed.ideal, failed.others]
  years:
    signs: ["years, decade~, in|since 2010|2011|2012|2013|2014|2015|2016|2017|2018|2019|2020|2021|2022"]
    note: "After so long, neither of you is quite the person who had the quarrel."
    counsel: "After so long, try a card with your news and your number in it, which can be answered in its own time."
  occasion:
    signs: ["by|before|for christmas|thanksgiving|easter|eid|diwali, before the|my|her|his wedding|birthday"]
    note: "A family occasion can be a good excuse for a first word, so long as it is not made a test."
    counsel: "Get one friendly word in before the day itself, so that the occasion does not have to do all the work."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "There is a good chance that {{ person.pair }} will be on better terms in time for the big day."
          lead: "The coming occasion gives {{ person.pair }} a reason to speak without either having to give in."
          for: "For you is {{ card.nom }}, which {{ deed }}: the pull of a family occasion. You are probably not the only one who has pictured the day and disliked the thought of spending it at odds."
          against: "Against you was {{ card.nom }}, the question of who speaks first. But it {{ deed }}, and with a date approaching there are suddenly plenty of harmless things to talk about."
          close: "Being together on the day may come to matter more than who was right. If you feel ready, send {{ person.obj }} a friendly line about the arrangements beforehand, so that your first words need not be said in front of the whole family."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, past]
          almost: "You may well have a truce with {{ person.obj }} for the big day, with the real making up to come later."
          not-yet: "Making up with {{ person.obj }} may take longer than the time left before the big day."
          "no": "The family occasion alone is unlikely to put things right between you and {{ person.obj }}."
          lead: "A family occasion can get {{ person.pair }} talking, but it is a hard deadline for making up."
          for: "{{ card.nom }}, which {{ deed }}, shows how much you care. When you imagine the day as it ought to be, {{ person.nom }} is part of it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the date itself. Hurt feelings seldom keep to the family calendar, and with relatives watching hopefully, even saying hello can feel like a public announcement."
          close: "A civil word would be enough for this occasion, and making up can still come afterwards. If you want to, send a short note of good wishes that asks for nothing. Then plan to spend the day near someone who is easy company."
  child:
    signs: ["my son|daughter|eldest|youngest"]
    unless: ["my son|daughter in law"]
    note: "A son or daughter usually needs to feel heard before they can take in a parent's side."
    counsel: "When you get the chance, ask how it looked from {{ they.its }} side, and give no explanation of your own that day."
  in-law:
    signs: ["in law"]
    note: "Somebody you both love is standing in the middle of this, which gives you one thing in common already."
  silence:
    signs: ["not spoken|talked|speaking|talking, cold war, silent treatment"]
    note: "A silence in a family often lasts only because each is waiting for the other to end it."
    counsel: "If you feel ready, send one piece of ordinary news with no mention of the silence, and let that be enough for now."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} looks likely to come round, and you two should be speaking again."
          dated: "{{ person.pair | capital }} should be back on speaking terms {{ time }}."
          who: "The first of you to speak may get a nudge from {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a tie much older than this quarrel. There will soon be some piece of family news that only the other would appreciate."
          against: "Against you was {{ card.nom }}, the stubbornness, which may well run in the family. But it {{ deed }}, and keeping up the silence is getting to be hard work. Relatives seldom apologise, and more often ring up about something else."
          close: "You can start talking to {{ person.obj }} again before anyone has been proved right. If you feel like it, send an old photograph or an ordinary question, with no mention of the quarrel."
      failed:
        - helps: [warmth, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} will probably speak to you again, though it may be stiff for a while."
          not-yet: "{{ person.nom | capital }} does not seem ready to break the silence yet."
          "no": "The silence with {{ person.obj }} is unlikely to end by itself, but it need not be for good."
          dated: "{{ person.nom | capital }} may be ready to talk {{ time }}."
          undated: "There is no date for the silence with {{ person.obj }} to end while each of you waits for the other."
          who: "Neither of you looks like giving way soon, and it may take a go-between, {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You miss having things right in the family, whoever started it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: older hurts. A family quarrel is rarely just about the thing that set it off, which is why the silence can seem so far out of proportion."
          close: "You cannot make {{ person.obj }} talk, but you can make it easier when the time comes. If you want to, send a short card with no defence in it, and ask the other relatives not to carry messages."
  sibling:
    signs: ["brother, sister, twin, sibling~"]
    note: "Brothers and sisters know exactly where to hurt each other, and also how little it can take to start again."
    counsel: "Send something that only the two of you would find funny, and see what comes back."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          "yes": "It looks as though {{ person.pair }} will be on good terms again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a shared childhood. Nobody else remembers the same kitchen or finds the same things funny, and that is hard to do without for ever."
          against: "Against you was {{ card.nom }}, the old scorekeeping about who got what and who always does this. It {{ deed }}, so it may be losing its grip. Siblings can be nine years old again within a sentence."
          close: "The history that makes siblings quarrel is also what brings them round. If it feels right, send {{ person.obj }} an old photo or a joke that only the two of you would get, and leave it at that."
      failed:
        - helps: [warmth, support]
          hinders: [past, others]
          almost: "You may well make up with {{ person.obj }}, though being close again will take longer."
          not-yet: "It is likely to be a while before {{ person.pair }} are easy together again."
          "no": "The cards do not see you close to {{ person.obj }} just now, but siblings have a long time to change."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still miss having your sibling in your life, which means that the bond has not gone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for grievances that go back to the same childhood. Between siblings, a quarrel about one thing is usually also about who was listened to, and who had to be the good one."
          close: "Being civil with {{ person.obj }} may be enough for now, and closeness can come later. Ask other relatives not to carry messages, and think about what the trouble was really about for you."
  between-others:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "The two of them look likely to patch it up, though perhaps without much of an apology."
          lead: "The two of them are likeliest to make up over some ordinary piece of family business."
          who: "The one who helps to end their quarrel is likely to be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, speaks for peace. It stands for all that they still share. Relatives keep having the same news, worries and birthdays, and staying at odds through all that is hard work."
          against: "Against it was {{ card.nom }}, the pride that makes each wait for the other. But it {{ deed }}. Family quarrels often end with somebody asking whether anyone wants tea."
          close: "They have more reasons to speak than to stay cross, and they will do it best without an audience. Keep inviting both, tell each that the other is asked, and if they do talk, make no remark on it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "They may well make up, but in their own time and not because the family asks."
          not-yet: "The two of them do not look ready to patch it up just yet."
          "no": "As things stand, do not count on the two of them making up soon."
          lead: "Their quarrel may go deeper than the thing that started it, and only they can end it."
          who: "If anyone can help them to make up, it is {{ kind }}, and it need not be you."
          for: "The help here is {{ card.nom }}, which {{ deed }}. It is your wish to have the family whole. You can go on caring about both of them without ruling on who was right."
          against: "In the way is {{ card.nom }}, which {{ deed }}: old hurt. In families the latest quarrel often has several earlier ones folded inside it, which is why sensible advice from the sidelines does so little."
          close: "You cannot make up for them, but you need not lose anyone over their quarrel. See them separately for now, and if you are handed a message to pass on, kindly hand it back."
  parent:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "You and {% if known %}{{ person.nom }}{% else %}your parent{% endif %} should make up, and you are probably both wanting to already."
          lead: "Things with {% if known %}{{ person.obj }}{% else %}your parent{% endif %} are likeliest to mend through an ordinary bit of contact, with the big talk coming later."
          for: "For you is {{ card.nom }}, which {{ deed }}: a bond much older than this quarrel. A parent can be thoroughly cross and still be wondering whether you have eaten."
          against: "Against you was {{ card.nom }}, the stiffness over who speaks first. But it {{ deed }}, and that is softening. Parents are often poor at the word sorry, and may offer it in the form of a question about the weather."
          close: "You do not have to agree about the row in order to be on good terms again. If you feel ready, tell {% if known %}{{ person.obj }}{% else %}your parent{% endif %}, “I don't like it when we're like this,” and leave the rights and wrongs for another day."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your parent{% endif %} will probably make up, though the disagreement itself may not go away."
          not-yet: "It is a little soon for you and {% if known %}{{ person.obj }}{% else %}your parent{% endif %} to make up, with feelings still so sore."
          "no": "Do not count on the rift with {% if known %}{{ person.obj }}{% else %}your parent{% endif %} mending by itself, or on mending it single-handed."
          lead: "Making up with {% if known %}{{ person.obj }}{% else %}your parent{% endif %} will take some cooling off, and some give on both sides."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to put things right, and you can want that without taking back everything you said."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a row with a parent is seldom about one thing. Within three sentences you are both in parts that you learnt years ago, and you are being spoken to as someone much younger."
          close: "The next conversation will go better if it is not a rematch. Write down the one thing that you most want {% if known %}{{ person.obj }}{% else %}your parent{% endif %} to understand, and keep it for a calm day. A relative you trust may help you to judge when."
out:
  warmth:
    with: past
    why: "The tie between you looks stronger than what has come between you."
    for: "Your affection has a long history, full of things that only family would understand. The quarrel is a small part beside it."
    against: "The hurt is getting older and less sharp. You can remember what was said without feeling it all over again."
    close: "As the hurt fades, your affection has a chance to bring you closer. Pick one memory that would make you both smile, and have it ready for when you speak."
  clarity:
    with: silence
    why: "What can end this family quarrel is a few honest words."
    for: "You have thought it through honestly, and you know which part you regret and which part you still stand by."
    against: "The quiet is giving way. Keeping a distance has started to take more effort than speaking would, for {{ they.obj }} as well as for you."
    close: "When you do speak, knowing your own mind will keep you from saying too much. Write down now what you regret, in a single sentence."
  support:
    with: others
    why: "The people around you would like to see this quarrel end."
    for: "You have someone on your side who is also fond of {{ they.obj }}, and who would like nothing better than to see you at one table."
    against: "Other people are losing interest in taking sides, so neither of you would lose face by making up."
    close: "With fewer people interfering, that one well-wisher can be a real help. Ask them privately how they think things stand."
failed:
  past:
    with: clarity
    why: "A family quarrel is hard to end when older hurts join in."
    for: "You can think clearly about your own family, and tell what happened this time from what has always happened."
    against: "In a family there are years of old grievances to draw on. Any talk about one incident can become a talk about everything, and nobody can apologise for everything."
    close: "So use that clear thinking, and keep this quarrel apart from the older ones. Write down the one thing that you would most need {{ they.obj }} to understand."
  silence:
    with: warmth
    why: "When things have gone unsaid, it is hard to know where to begin."
    for: "You still care about {{ they.obj }}, or you would not be asking. That affection is there whether or not you agree."
    against: "Each quiet day makes speaking seem a bigger event. From the silence alone, neither of you can tell whether the other is hurt or has stopped caring."
    close: "A few affectionate words would be an easier start than a full discussion. Draft two lines with no argument in them, and keep them until they would be welcome."
  others:
    with: support
    why: "Making up is harder if the rest of the family is looking on."
    for: "You have someone who cares about you and has no stake in the quarrel, and with them you can think aloud safely."
    against: "When other people pass remarks back and forth, they tend to come out sharper. Soon neither of you can soften without seeming to let somebody down."
    close: "So talk to the person who is outside the quarrel, and say little to those who might repeat it. If a relative asks, say only that you hope it mends."
  haste:
    with: steadiness
    why: "A rushed apology on either side would last about one family meal."
    for: "You are patient, and you know that the two of you will still be family next month, whatever happens today."
    against: "It is tempting to get it all settled in time for some birthday or holiday. A deadline makes {{ they.obj }} feel managed, and leaves your own hurt unheard."
    close: "So be patient, and do not give the two of you a deadline. Plan the next family occasion so that you could enjoy it with this still unresolved."
  ideal:
    with: openness
    why: "Each of you may be hoping for more of an apology than the other can give."
    for: "You are flexible enough to imagine being on decent terms with someone who remembers things differently."
    against: "The perfect ending has a full admission in it, and everybody closer than before. Beside that, a stiff but civil cup of tea looks like failure."
    close: "So be flexible, and consider whether being civil would be enough for now. Write down how much contact would feel good to you, and what limits it would need."
  strain:
    with: support
    why: "Feelings may still be too sore for a talk to go well."
    for: "You have people who feel like family whether or not they are, and in their company you do not have to be on guard."
    against: "A family quarrel is a worry that follows you all day. When you are that tired, one wrong word can start it all again."
    close: "Get your strength back among those people before you spend any on this. Arrange an afternoon with one of them, and leave the subject at home."
