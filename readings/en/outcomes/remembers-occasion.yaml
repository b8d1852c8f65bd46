# Whether someone will remember, or make an effort for, a birthday or an anniversary. It may be a partner, an ex, family or friends; forgetting is never made a measure of the asker's worth.
quick: true
"yes": "The cards see the day being remembered."
almost: "The day looks likely to be remembered, if a little late or after a nudge."
not-yet: "The day does not seem to have been thought about yet."
"no": "Without a reminder, the cards would not count on the day being marked."
dated: "You may have a sign {{ time }} that the day has been thought of."
undated: "The cards cannot say at what hour the penny will drop."
open:
  why:
    out: "A poor memory for dates can go with real affection, and it can be improved."
    failed: "Forgetting a date usually comes of habit rather than feeling, though it hurts all the same."
  any:
    out: "The day stands a good chance of being properly marked."
    failed: "The day may need a little help from you to be properly marked."
whole:
  out:
    - helps: [warmth]
      hinders: [silence, doubt]
      "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should remember the day, even if you have had no sign so far."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should do something for the day, perhaps simple, and not necessarily first thing."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are thought of more than you know. A date that matters to you has a way of coming to mind, even for people who are bad with calendars."
      against: "Against you was {{ card.nom }}, the quiet beforehand, which is so easy to take for forgetting. It {{ deed }}, so try not to read much into that. People who have remembered are just as quiet."
      close: "You are likely to be remembered without having to keep watch. Give {% if known %}{{ person.obj }}{% else %}them{% endif %} until bedtime on the day, and plan one treat of your own, so that it is a good day already."
  failed:
    - helps: [warmth, openness]
      hinders: [silence, strain]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well remember, but late, or after a hint."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not have noticed the date yet, so a mention would help."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may forget without a reminder, and that would be no measure of how much you matter."
      lead: "The day could slip {% if known %}{{ person.its }}{% else %}their{% endif %} mind unless you mention it, and that would be no reflection on you."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for real affection. Caring about you and remembering a date are two separate talents."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for busy lives, in which one day looks much like another. It is tempting to keep quiet and see who remembers, but that test can cost you the very day you hoped to enjoy."
      close: "People who care about you would rather be reminded than find they had forgotten. Mention the day cheerfully{% if known %} to {{ person.obj }}{% endif %}, along with something you would like, even if that is only a call. Good wishes that needed a prompt are still meant."
details:
  ex:
    signs: ["my ex, broke|broken up, we split|separated|ended, split up, dumped, fell out, no contact"]
    warning: "The cards cannot promise a message, and would not have you spend the day waiting for one."
    note: "After a rift, people often remember the date and decide that silence is kinder, so give the day to those who are with you."
  child:
    signs: ["father|dad|mother|mum remember his|her birthday"]
    note: "A plain reminder for a child's sake is no defeat, and it is wise to promise nothing on somebody else's behalf."
  before:
    signs: ["last year, again, always forget~, hopeless with, never remembers"]
    note: "If it hurt before, say so ahead of the day, while there is still time for it to be useful."
    counsel: "Name one thing that you would love this year, exactly enough that it could be bought or booked."
    avoid: [failed.others, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "It looks as though {{ person.nom }} will remember this time, and do better by you."
          lead: "The forgetting looks more like a bad head for dates than a lack of love, and {{ person.nom }} can improve."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a lesson learnt. Getting an important day wrong is an uncomfortable thing to remember, and it is often what finally puts a date into a phone."
          against: "Against you was {{ card.nom }}: last time. It has you getting ready to be disappointed well in advance, so that it will hurt less. But the card {{ deed }}, and you may not need the preparation."
          close: "This year has a good chance of making up for the last, especially if you do not turn it into a test. Mention the day to {{ person.obj }} once, cheerfully, while there is still time to shop."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "With a reminder {{ person.nom }} should remember this time, though perhaps not without one."
          not-yet: "It may take more than one year for {{ person.obj }} to get into the habit of remembering."
          "no": "Left unprompted, {{ person.nom }} may well let the day slip again, and that is no measure of your worth."
          lead: "Most likely {{ person.nom }} forgets because dates do not stick, and has not grasped how much it hurts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that the day matters to you, and after last time you have every right to say so."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the temptation to say nothing and see. It is a fair experiment, but it uses up your own special day, and being proved right is a miserable present."
          close: "You will enjoy being remembered with help more than being forgotten without it. Tell {{ person.obj }} beforehand that last time stung and what you would like, and arrange one treat that depends on nobody."
  test:
    signs: ["off facebook, to see who|if, not remind, hints"]
    note: "A secret test is hard on the person setting it, who has to spend the day keeping score."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should remember the day without a hint from you, if not first thing in the morning."
          lead: "Left without a reminder, {% if known %}{{ person.nom }} is{% else %}they are{% endif %} likely to get there, perhaps later in the day than you would like."
          for: "For you is {{ card.nom }}, which {{ deed }}: affection that does not need prompting. People who say nothing beforehand have often got the date perfectly well, and have no idea that they are being examined."
          against: "Against you was {{ card.nom }}, the suspense of keeping quiet, when every “good morning” gets searched for clues. But it {{ deed }}, so you should not be left wondering for long."
          close: "You will enjoy being remembered more if you have not spent the day keeping score. Plan a treat of your own for the morning, and leave the marking until bedtime."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may remember without a hint, but late, and with some scrambling."
          not-yet: "The day may be well along, or over, before {% if known %}{{ person.nom }} remembers{% else %}they remember{% endif %} unprompted."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}anyone{% endif %} remembering the date if you say nothing at all."
          lead: "With no hint from you, the day may show more about {% if known %}{{ person.its }}{% else %}people's{% endif %} memory for dates than about love."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be thought of without having to ask, and there is nothing silly about that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the secrecy of the test. Plenty of loving people could not tell you today's date. If it slips by, you will have had a miserable day, and been the only one who knew why."
          close: "Being celebrated is worth more than finding out who has a good memory. Consider giving {% if known %}{{ person.obj }}{% else %}them{% endif %} the date and leaving the rest open. What gets done with it will tell you more than the test would."
  today:
    signs: ["before midnight, today is my, it is my birthday today, on my birthday and"]
    note: "The day is not over, and plenty of fond messages get sent from the sofa at ten at night."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [delay, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Someone who matters{% endif %} is likely to remember what day it is before today is over."
          lead: "The silence so far today{% if known %} from {{ person.obj }}{% endif %} looks more like lateness than forgetting."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for affection that is real but badly organised. People put off a greeting because they mean to do it properly, once they have sat down."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the wait, which should be nearly over. You have felt every hour of it, knowing since you woke up what day it was, while other people have been having an ordinary one."
          close: "Good wishes count just as much when they come late in the day. Turn the ringer up so that you can stop looking, and have something you really like to eat."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}People{% endif %} may still remember today, but it could be very late or take a nudge."
          not-yet: "The good wishes you are waiting for{% if known %} from {{ person.obj }}{% endif %} may come tomorrow, with an apology."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}People{% endif %} may have lost track of the date today, which is no measure of how much you matter."
          lead: "The date may simply have slipped past {% if known %}{{ person.obj }}{% else %}people{% endif %} today, and it is natural that you mind."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about marking these days, and there is nothing childish in wanting yours remembered."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the silence, which gets harder as the hours go by. Every buzz of the phone that turns out to be something else stings a little. Yet people can be very fond of you and terrible with a calendar."
          close: "The day still deserves marking, whoever has been slow about it. Tell someone you love what today is and that you would like to hear their voice, and give yourself a treat before bed."
  effort:
    signs: ["effort, bother, try harder, any thought, make something of, all out"]
    "yes": "The cards see some real thought going into the day."
    almost: "Some effort looks likely, though perhaps not in the form that you pictured."
    not-yet: "Plans for the day do not seem to have been made yet."
    "no": "The cards would not count on much fuss unless you say that you want some."
    note: "Wanting to be made a fuss of now and then is nothing to apologise for."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.nom }} will make an effort, and put some real thought into the day."
          lead: "Expect {{ person.obj }} to mark the day with something homely and well meant."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish to see you pleased. The result may be badly wrapped, but it should show that somebody has been listening."
          against: "Against you was {{ card.nom }}, the lack of any sign. Unfortunately a well-kept secret and no plan at all look identical until the morning. But it {{ deed }}, so there is no need to rehearse your disappointed face."
          close: "There is probably more thought going into the occasion than you can see. Tell {{ person.obj }} once, cheerfully, that you are looking forward to it, and leave the evening clear."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, ideal]
          almost: "You should get some effort from {{ person.obj }}, though it may be last-minute and need a hint."
          not-yet: "It does not look as though {{ person.nom }} has planned anything yet, but that can change quickly."
          "no": "Do not count on {{ person.obj }} making a fuss of the day without being told you want one."
          lead: "How much {{ person.nom }} makes of the day depends on knowing what it means to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You think that occasions deserve marking, and wanting a fuss made of you now and then needs no apology."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope of not having to ask. It is a fair hope, but some people can be very fond of you and still see a date coming with no idea that it involves them."
          close: "If the day matters to you, it is worth losing the surprise to get the celebration. Tell {{ person.obj }} plainly, “I'd love you to plan something,” and name a thing you would enjoy."
  occasion:
    names:
      your anniversary: "anniversary, years married, silver|golden wedding, year since we met, our 6|six|3|three|one|1 month, our one|1 year, monthsary"
      "Valentine's Day": "valentine*"
      "Mother's Day": "mother* is? day, mothering sunday"
      "Father's Day": "father* is? day"
      your name day: "name day"
      your birthday: "birthday, bday, hbd, i am turning, i turn, my bday, my 18|21|30|40|50|60|70|80|90 th|st, my 18th|21st|30th|40th|50th|60th|70th|80th|90th, i shall|will be sixty|seventy|eighty|ninety, wish me at midnight"
      your work anniversary: "work anniversary, years at the firm|company"
      Rakhi: "rakhi, raksha bandhan"
      sports day: "sports day"
      "parents' evening": "parents evening"
      your exam: "my exam"
      your interview: "my interview"
      your graduation: "my graduation"
      your retirement: "my retirement"
      your last day: "my last day"
      the school play: "school play"
      the recital: "recital"
      date night: "date night"
      Eid: "eid"
      Diwali: "diwali"
      Karwa Chauth: "karwa chauth"
    "yes": "The cards see {{ it }} being remembered."
    almost: "The cards see {{ it }} remembered, if a little late or after a nudge."
    not-yet: "The cards do not see much thought given to {{ it }} just yet."
    "no": "Without a reminder, the cards would not count on {{ it }} being marked."
    note: "Hearing nothing beforehand tells you little, since forgetting and planning sound exactly alike."
    counsel: "Arrange one thing for {{ it }} that you will enjoy in any case, and mention the day once if you would like to."
    failed:
      silence:
        with: clarity
        why: "A day can matter greatly to one person without anyone else realising it."
        for: "You know what would make you happy on the day, and it would probably fit into one sentence."
        against: "Keeping quiet is the risk. A reminder seems to spoil the compliment, so you wait, and the whole day goes on waiting."
        close: "Something asked for can still be meant. If you are in touch, say cheerfully that you are looking forward to {{ it }}."
      others:
        with: support
        why: "Other things are competing for the same square on the calendar."
        for: "There is likely to be somebody who would love to share the day, given a little notice."
        against: "Other claims on a person's attention can crowd out even a date that they care about. It stings, though it is no measure of you."
        close: "So do not leave the whole day to one memory. Make a plan of your own for {{ it }}, and let anything else be extra."
      ideal:
        with: openness
        why: "People differ widely in how much fuss they think a date deserves."
        for: "You can recognise affection when it arrives late, or badly wrapped."
        against: "A picture of how the day should go is easily disappointed. Beside it, a short message or a last-minute plan can feel like nothing at all."
        close: "So leave room for a clumsy attempt. Decide what you would really miss on {{ it }}, and ask for that one thing."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should remember {{ it }}, even if there has been no sign so far."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should make something of {{ it }}, though perhaps not in the way you would choose."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you are thought of more often than you suppose. It takes only a glance at the date to turn that into a message or a plan."
          against: "Against you was {{ card.nom }}, the silence that has set you wondering. It {{ deed }}, so do not read much into that. Good intentions make no noise until the moment comes."
          close: "Hearing nothing so far does not mean that you are forgotten. Give {% if known %}{{ person.obj }}{% else %}them{% endif %} until the very end of the day before you draw conclusions, and keep yourself pleasantly busy meanwhile."
      failed:
        - helps: [openness, warmth]
          hinders: [silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well remember {{ it }}, and your chances are much better if you mention it."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not have thought about {{ it }} yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may let {{ it }} slip by unless you say that it matters to you."
          lead: "What {% if known %}{{ person.nom }} does{% else %}they do{% endif %} about {{ it }} may depend on whether you have said that you care."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that wanting the day noticed is perfectly reasonable, and you are allowed to admit it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against making a secret test of it. If you say that you are not bothered, you are likely to be believed, and then hurt by somebody who never knew there was a test."
          close: "You are far more likely to get what you want if you say so. Mention {{ it }}{% if known %} to {{ person.obj }}{% endif %} in a light, definite way, and name one simple thing that would please you."
        - helps: [support, steadiness]
          hinders: [ideal, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably remember {{ it }}, though later or with less fuss than you hoped."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may be late remembering {{ it }}, so do not spend the day waiting."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not make much of {{ it }}, and that would be no measure of how much you matter."
          lead: "What {% if known %}{{ person.nom }} does{% else %}they do{% endif %} about {{ it }} will say more about habit than about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can make a good day of it yourself, without relying on anyone's memory."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that people differ hugely about dates. Some plan for weeks and others barely notice their own birthdays, and the first sort are always being wounded by the second."
          close: "If you have a plan of your own, nobody can spoil the day by forgetting. Arrange one thing for {{ it }} that you will certainly enjoy. If you still feel overlooked afterwards, it is fair to {% if known %}tell {{ person.obj }}{% else %}say so{% endif %}."
  anyone:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "Somebody is going to remember your day, and it may be a person you had not counted on."
          lead: "Your day looks like being noticed by one person first, with the others quickly following."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to the one in every group who keeps track of dates. That person only has to say it aloud, and everybody else is delighted to have been reminded."
          against: "Against you was {{ card.nom }}, the dread of a day when nobody says a thing. The hours before the first message can feel very long. But it {{ deed }}, so do not judge by breakfast time."
          close: "People will be glad to mark your day, and it still counts if they had a nudge. Mention the date to the most talkative person you know, and leave the rest to nature."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, others]
          almost: "A few people should remember your day, though some of them will be late about it."
          not-yet: "People do not seem to have your date in mind yet, but there is time to put it there."
          "no": "Do not count on people remembering the day unprompted, which says more about diaries than about you."
          lead: "Whether anyone marks your day depends mostly on whether they know that it is coming."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You think that such days matter, and it is perfectly reasonable to want somebody to notice yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of keeping quiet to see who remembers. That feels like a test of affection, but it tests only memory, and people who are very fond of you can fail it."
          close: "You deserve to have the day marked, so do not leave it to chance. Tell a few people the date, and say that there will be cake or a drink and you would like them there."
  crush:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is likely to remember your birthday, and be glad of the excuse to say something."
          lead: "Expect something light from {{ person.obj }} for your birthday, with more thought behind it than shows."
          for: "For you is {{ card.nom }}, which {{ deed }}. A birthday is a perfect opening when nothing is official, because anyone may mark it and nobody has to explain why."
          against: "Against you was {{ card.nom }}, which {{ deed }}: shyness about seeming too keen. It is more likely to delay the greeting than prevent it. Two words and a cake emoji can take several drafts."
          close: "Even a short birthday wish gives you a conversation to carry on. Make your own plans for the day, and if {{ person.nom }} does get in touch, answer with more than “thanks”."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may well wish you a happy birthday, though it could be late or need a hint."
          not-yet: "It is a little early to expect {{ person.obj }} to have your birthday by heart."
          "no": "{{ person.nom | capital }} may miss your birthday, and at this stage that would tell you very little."
          lead: "Whether {{ person.nom }} marks your birthday depends more on knowing the date than on liking you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a birthday to enjoy and somebody you like, and both are good things even separately."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the temptation to make the day a test. The other candidate has not been told about the exam. People forget the birthdays of friends they have loved for twenty years."
          close: "A birthday greeting cannot tell you how much {{ person.nom }} likes you. Mention your plans if it comes naturally, then spend the day with people who already know the date."
  sorry-they-missed:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does feel bad about missing the occasion, and probably more than you have been told."
          lead: "It looks as though {{ person.nom }} is sorry to have missed your day, and awkward about saying it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you matter more than whatever got in the way, and that {{ they.nom }} may have realised it the morning after."
          against: "Against you was {{ card.nom }}, the embarrassment that keeps an apology from being spoken. But it {{ deed }}, so the words may be coming. People who feel guilty often try being unusually helpful first."
          close: "The regret seems real, and you deserve to hear it out loud. If you feel like it, tell {{ person.obj }}, “I missed you that day,” and leave room for an answer."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} is probably sorry to have missed the occasion, without quite seeing how much it hurt."
          not-yet: "It may not have sunk in yet with {{ person.obj }} what missing that day meant to you."
          "no": "Do not count on {{ person.obj }} feeling as bad about the missed occasion as you do."
          lead: "{{ person.nom | capital }} may see the missed occasion as a mix-up over dates, when to you it was much more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know why it stung. The day only came round once, and wanting to come first on it was not much to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two different memories of the same date. For you there was a gap where {{ person.nom }} should have been, while {{ they.nom }} may simply have had a busy day. People seldom notice their own absence."
          close: "Your disappointment is fair whether or not an apology comes. If you want to raise it, tell {{ person.obj }} what you had hoped for that day, and what would help make up for missing it."
  from-ex:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} will very likely remember the day, and may well break the silence to say so."
          lead: "The day is likely to be on {{ person.its }} mind, and any greeting will be short and much redrafted."
          for: "For you is {{ card.nom }}, which {{ deed }}: a date learnt by heart. People can stop speaking and still be unable to see it on a milk carton without thinking of you."
          against: "Against you was {{ card.nom }}, the distance between you now. But it {{ deed }}, and a word may get across. An occasion is the one day when a person can write without having to explain why."
          close: "If a greeting comes from {{ person.obj }}, take it as a kindness and let it be only that for now. Fill the day with people who are sure to turn up, and leave looking at your messages until the evening."
      failed:
        - helps: [warmth, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} will probably remember the day, but may not feel able to say so."
          not-yet: "It may be too soon for {{ person.obj }} to send a greeting, even with the date in mind."
          "no": "Do not count on hearing from {{ person.obj }} on the day. Silence would not mean that you are forgotten."
          lead: "{{ person.nom | capital }} may well notice the date and decide that keeping quiet is kinder or safer."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the people who are in your life now. They can make a good day of it, if you let them know that it may be a tender one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. As things are between you, even two words would seem to mean a great deal, and that may stop {{ person.obj }} sending them. Meanwhile one missing name can outweigh twenty that came."
          close: "Plan the day so that it is complete without that greeting. Arrange to be with someone in the evening, when the waiting is worst, and put your phone in another room."
out:
  warmth:
    with: doubt
    why: "People tend to remember the days of someone who makes them feel remembered."
    for: "You notice what matters to others and take trouble over it, and that sort of thing is seldom lost on them."
    against: "The suspicion that you have been overlooked is easing, and you have less need to search every remark for clues."
    close: "So leave off searching, and keep your warmth for the day. Whatever is offered, let it show that you are pleased."
  clarity:
    with: silence
    why: "A day is easily remembered once it is known to matter."
    for: "You know what you would like on the day, and it is probably a good deal simpler than anyone fears."
    against: "The reluctance to mention it is wearing off, and it is getting easier to speak of the date as something to look forward to."
    close: "So say the simple thing while it comes easily. Mention the day once, cheerfully, along with one thing that you would enjoy."
  openness:
    with: ideal
    why: "Being remembered may take a different form from the one that you have imagined."
    for: "You can recognise affection in odd wrappings, and enjoy a clumsy gesture for what was meant by it."
    against: "The picture of how the day ought to go is loosening, which leaves more ways for it to go well."
    close: "So keep an open mind about what counts. Leave part of the day unplanned, and notice the small attentions as well as any large one."
failed:
  silence:
    with: clarity
    why: "A date that is vivid to you may be just another square on somebody else's calendar."
    for: "You can say what you want plainly and pleasantly, without making it sound like a bill falling due."
    against: "It feels as if a reminder would spoil it. So you say nothing, and risk the whole day to find out something about a person's memory."
    close: "A plain word is a small price for a good day. Name the date, and say that you would love it to be marked."
  ideal:
    with: openness
    why: "People have very different ideas of what marking a day involves."
    for: "You are interested in how other people tick, and can believe that they were brought up to other customs."
    against: "One family hires a hall and another sends a text. If you are picturing the first, the second can feel like being forgotten, though it was meant as remembering."
    close: "So be curious about the difference before it can hurt. Ask how such days were kept when they were small, and tell them about yours."
  strain:
    with: warmth
    why: "In a crowded week, people lose track even of dates that they care about."
    for: "You are generous enough to help someone get it right, when you could have waited for them to get it wrong."
    against: "Busy people know perfectly well when the day is, and fail to notice that it is this Thursday. It stings just as much as if they had not known."
    close: "So be generous, for your own sake too. Give a friendly nudge while there is still time to act on it."
  past:
    with: steadiness
    why: "Any day that once went unmarked makes the next one harder to look forward to."
    for: "You know that your days are worth keeping, and you do not need anyone's permission to keep them."
    against: "Old disappointment has you bracing well in advance. By the morning you can be hurt already, before anybody has had the chance to do better."
    close: "So make sure of the day yourself. Arrange one thing that you will enjoy whatever happens, and let anything else be extra."
  doubt:
    with: support
    why: "The date may have come to stand for a larger question about how much you matter."
    for: "You have people who show that you matter on quite ordinary days, with no calendar to prompt them."
    against: "Doubt turns the day into an examination that nobody else knows they are sitting. A slip of memory then seems to answer far more than it can."
    close: "So take the larger answer from the whole year. Think who has been good to you in it, and ask one of them to share the day."
  others:
    with: support
    why: "A day is easily spoilt when all of it depends on somebody else's memory."
    for: "There is someone who would love to make a fuss of you, and who needs only to be told when."
    against: "Other people's attention is pulled in many directions, and you cannot steer it. Waiting for one message can drown out all the rest."
    close: "So give the willing person their chance. Fix a meal or a call with them, and put your phone away while it lasts."
