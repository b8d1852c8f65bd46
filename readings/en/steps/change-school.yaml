# Whether to move a child to another school, nursery or class, or teach them at home. The child's age and the trouble are not known.
doing: "moving your child"
"yes": "The cards are in favour of a change for your child."
almost: "A move could suit your child, but look closely at the new place first."
not-yet: "Find out a little more before you move your child."
"no": "As things stand, the cards favour seeking changes where your child is now."
advice: "Visit on an ordinary day, and ask your child what matters most."
whole:
  out:
    - helps: [clarity, support]
      hinders: [doubt, past]
      "yes": "A change of school looks right for your child, and worth the upheaval."
      for: "For the move is {{ card.nom }}, which {{ deed }}. It is how well you know your child. You see the face at the end of the school day, and you can tell what sort of place would suit."
      against: "Against it was {{ card.nom }}, the worry about uprooting them from familiar people and routines. It {{ deed }}, so the unsettled spell should pass. A few strange weeks are short beside years of schooling."
      close: "A better fit can make up for a hard first day. Ask for a trial day or a sample lesson before giving any notice, and listen to what your child mentions first afterwards."
  failed:
    - helps: [warmth, support]
      hinders: [ideal, haste]
      almost: "A change of school could work, once you have checked that it offers what is missing now."
      not-yet: "Give it another term before you change your child's school."
      "no": "On what you know so far, the cards would not change your child's school."
      for: "Your child has {{ card.nom }} on their side, which {{ deed }}. It stands for a parent who is paying attention, and they will have that wherever they are taught."
      against: "The catch is {{ card.nom }}, which {{ deed }}. Any alternative looks good while you know only its best side. You know the present school on a wet Monday, and a move means new routines whether or not things improve."
      close: "Wanting better for your child is right, but you need to know that this would be better. Write down the one thing that a move must improve, and ask the present school what it can do about that. If your child is unsafe there, do not wait."
details:
  bullied:
    signs: ["bully*, bullied, bullies, picked on, unsafe, not safe, bruise~"]
    warning: "Your child's safety should decide this, and the cards take no side."
    note: "Put what has happened to the school in writing, ask for a plan with dates, and look at other places meanwhile."
  home:
    signs: ["homeschool*, home school*, home ed*, unschool*, teach him|her|them at home"]
    "yes": "The cards are in favour of looking seriously at teaching your child at home."
    almost: "Learning at home could suit, but plan an ordinary week of it first."
    not-yet: "Talk to families who teach at home before you take your child out."
    "no": "As things stand, the cards favour seeking changes at school before teaching at home."
    note: "Check the local rules, and whether a school place would still be there if you wanted it again."
    unless: ["homeschooling is not, stop homeschooling"]
    counsel: "Try a week of lessons at home in the next holiday, and talk to a family who do it all year."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Learning at home looks worth a serious try for {% if known %}{{ person.obj }}{% else %}your child{% endif %}, with a way back kept open."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know this child better than any school can, and lessons that go at one pupil's pace can bring back a curiosity that had gone quiet."
          against: "Against you was {{ card.nom }}, the fear of not being qualified, helped along by everyone who asks “but what about friends?” Those are questions with practical answers. The card {{ deed }}, and you look able to find them."
          close: "You do not have to know every subject to give {% if known %}{{ person.obj }}{% else %}your child{% endif %} a good education at home. Check the local rules, visit a home education group together, and try a sample week in the holidays before giving up a school place."
      failed:
        - helps: [warmth, support]
          hinders: [strain, haste]
          almost: "Teach {% if known %}{{ person.obj }}{% else %}your child{% endif %} at home once you know who will do it, and where the company will come from."
          not-yet: "Wait before taking {% if known %}{{ person.obj }}{% else %}your child{% endif %} out of school, until you have tried a week of learning at home."
          "no": "Do not switch {% if known %}{{ person.obj }}{% else %}your child{% endif %} to learning at home before asking what the school could change."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are putting your child's happiness ahead of the usual way of doing things, and that instinct deserves respect."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the hours. School supplies lessons, friends and a break from each other, and at home all three become your job, on the bad days too."
          close: "Your care is not in doubt, but home education needs time and backing as well. Ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} what would make learning better, put that to the school, and find out whether a place could be had again."
  needs:
    signs: ["adhd, autis*, dyslex*, sen, senco, ehcp, iep, special needs"]
    note: "Where a child needs extra support, ask exactly who would give it and for how many hours, and get that in writing."
  unhappy:
    signs: ["miserable, unhappy, cries, crying, hates, refus*, no friends, lonely, anxious, tummy"]
    note: "Unhappiness that goes on for weeks needs an answer whatever the cards say, and your child should hear that you believe it."
    counsel: "Ask the school for a meeting this week, and let your child know that you are doing something about it."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, strain]
          "yes": "Start looking at another school, because {% if known %}{{ person.its }}{% else %}your child's{% endif %} unhappiness is reason enough to look."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know the difference between your child's ordinary grumbling and real misery, and you have been listening."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the fear of causing an upheaval and finding things no better. It should ease as you see what else there is. Staying has a cost too, and it is paid every school morning."
          close: "You can look at schools without committing to a move, and being believed may be a relief in itself. Ask your child which part of the day is worst. Take the answer to the present school now, and to any that you visit."
      failed:
        - helps: [warmth, support]
          hinders: [silence, haste]
          almost: "A new school may help {% if known %}{{ person.obj }}{% else %}your child{% endif %}, once you know what is causing the unhappiness."
          not-yet: "Hold off on changing schools, but start finding out now why {% if known %}{{ person.nom }}{% else %}your child{% endif %} is so unhappy."
          "no": "Changing schools without knowing what is wrong may not make {% if known %}{{ person.obj }}{% else %}your child{% endif %} any happier."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your child has let you see the unhappiness, and you have taken it to heart. That matters wherever they go to school."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what has not been said yet. “I hate school” can mean one teacher, one classmate or work that has stopped making sense. Some of those would stay behind, and some would move too."
          close: "Your child needs help now, whether or not it turns out to be a new school. Say that you believe them, and ask for a meeting with the teacher. If the dread is affecting sleep or eating, see the doctor too."
  nursery:
    signs: ["nursery, daycare, preschool, childminder, creche"]
    note: "At that age, one warm adult who stays matters more than any equipment, so ask how long the staff have been there."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Changing your childcare looks right, once a place you like is confirmed."
          for: "For the move is {{ card.nom }}, which {{ deed }}. It stands for what a parent notices at drop-off and pick-up. Little children cannot give a report, so your sense of what would suit is the best evidence there is."
          against: "Against it was {{ card.nom }}, the guilt about uprooting someone so small. There may be a few tearful mornings. But it {{ deed }}, and at that age a kind face and a sandpit soon become home."
          close: "A short upset is a fair price for care that suits your family better. Book a settling-in visit, ask who would be your child's own grown-up, and get the place in writing before giving notice."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "Change your childcare, but only after seeing the new place on an ordinary morning."
          not-yet: "Hold off changing childcare until you have raised things where your child is now."
          "no": "Do not switch childcare on the hope that anywhere else would be better."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You pay close attention to how your child's days go, and you are prepared to put yourself out to improve them."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of comparing a place you know on its worst days with one you know from its photographs. Meanwhile your child may have a favourite grown-up, who would not be moving too."
          close: "Look as hard at the alternative as you have at your present childcare. Visit mid-morning, see who goes to a crying child, and ask how long the carers have been there. Any worry about safety should be raised today."
  fees:
    signs: ["private, fees, boarding, independent"]
    note: "Where fees come into it, count them to the final year, with the rises and extras, and for any brothers and sisters."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, others]
          "yes": "Changing schools looks worth pursuing, provided that the sums on fees point the same way."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are weighing what a school gives your child against what it costs the whole family. Children thrive in both state and private schools, and notice the mood at home in either."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the feeling that fees are a measure of how much you care. It is easing, which leaves you free to judge the school itself."
          close: "The right school suits your child and leaves you able to sleep. Add up the fees to the final year, rises and extras included, and visit the new school on a normal day before giving any notice."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "Change schools only once you have worked out the fees to the final year and seen both places."
          not-yet: "Wait before moving between state and private school, until you have the full figures."
          "no": "Do not change schools on the strength of a prospectus or a single bill."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want the best for your child, and you know that child better than any admissions office does."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: money. Fees are quoted by the term and paid for years, with trips and uniform on top. A figure that size makes it hard to see either school clearly, and this is a move you would want to make only once."
          close: "Settle what you can really afford first, and the choice of school will be simpler. Ask the bursar for the full costs, the notice period and any help with fees, then see what the state school offers."
  exams:
    signs: ["gcse~, a levels, exam~, year 10|11|12, senior|junior year"]
    note: "Close to exams, check that the courses match, since the same subject can be taught from quite different books."
  teacher:
    signs: ["teacher, class"]
    note: "Teachers and classes change from year to year, so ask whether the trouble belongs to one room or the whole school."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, doubt]
          "yes": "It is worth asking for {{ person.obj }} to be moved to another class."
          for: "For you is {{ card.nom }}, which {{ deed }}: you see how your child comes home. A year is a long time to spend in the wrong room, and the same child can be quite different across the corridor."
          against: "{{ card.nom }} is the worry about being thought a difficult parent, or offending the teacher. It {{ deed }}, so the school may take it better than you expect. They will have been asked before."
          close: "One awkward meeting is little to set against a happier school year. Note three examples of how this class is affecting {{ person.obj }}, and take them to the head as a question of fit, asking what a move would involve."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, silence]
          almost: "Ask about another class for {{ person.obj }}, once you have heard the school's side and noted some examples."
          not-yet: "Talk to the school about what is happening in class before you ask to move {{ person.obj }}."
          "no": "Do not open by demanding a different teacher for {{ person.obj }}; start with what is going wrong."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that something in this class is not right, and you are taking your child seriously."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are not in the room. Schools turn down a bare request to swap classes almost by reflex, and a move might cost {{ person.obj }} some friends without fixing the problem."
          close: "Your concern will be harder to wave away with dates and details attached. Write down what your child tells you, ask for a meeting, and agree on a day to review things. If {{ person.nom }} seems frightened, go straight to the head."
  friends:
    signs: ["friends, settled, happy there"]
    note: "Friends are most of what school means to a child, so give them more weight than a prospectus would."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "A new school is worth exploring for {% if known %}{{ person.obj }}{% else %}your child{% endif %}, with friendships at the top of your list."
          for: "For you is {{ card.nom }}, which {{ deed }}. You understand that school, to a child, is mostly who you sit with. A different year group means a fresh chance at good friends."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the hold of the present crowd, whether your child is in it or outside it. That looks less fixed than it feels. Children's circles re-form, and a true friend can still come round on Saturdays."
          close: "A move could do good if your child has a say in it. Ask who they would miss and who they would not, then arrange a taster day and find out how newcomers are helped to make friends."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "Consider the new school, but first hear from {% if known %}{{ person.obj }}{% else %}your child{% endif %} how the friendships really stand."
          not-yet: "Wait before moving {% if known %}{{ person.obj }}{% else %}your child{% endif %}, until you know more about what is happening with friends."
          "no": "A change of school alone may not settle the question of friends for {% if known %}{{ person.obj }}{% else %}your child{% endif %}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You treat your child's friendships as a serious matter, and at that age hardly anything is more so."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other children. You can choose a school, but not who saves a seat at lunch, and what you hear at home is only a corner of the story."
          close: "You need to know what break time is like before you decide about the school. Ask your child, then a teacher who sees the playground. If there is any sign of bullying, ask the school to act now."
  results:
    signs: ["ofsted, results, rating~, better school, grammar, bored, not challenged|stretched, outstanding"]
    note: "Results describe a school's average pupil, and you are choosing for one particular child."
  different-kind:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "A different kind of school could suit {% if known %}{{ person.obj }}{% else %}your child{% endif %} well, so go and look at it properly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have watched how this child learns and what makes them light up. Schools really do differ, and one that fits can save years of being told to try harder."
          against: "Against you was {{ card.nom }}, the worry about uprooting a child for the sake of an idea. There would be new faces and new rules for a term. But it {{ deed }}, and that looks like a passing upset."
          close: "What you know of {% if known %}{{ person.obj }}{% else %}your child{% endif %} is a good enough reason to explore the other school. Ask for a taster day, and listen to what gets talked about on the way home."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          almost: "Move {% if known %}{{ person.obj }}{% else %}your child{% endif %} to the other kind of school only after seeing it on an ordinary day."
          not-yet: "Wait before switching schools, until you know what {% if known %}{{ person.nom }}{% else %}your child{% endif %} would gain and miss."
          "no": "Do not move {% if known %}{{ person.obj }}{% else %}your child{% endif %} on the strength of the other school's philosophy alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want an education that fits, and you are willing to look beyond the nearest gate for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of falling for the prospectus. Parents choose a type of school, but children get one teacher and whoever sits next to them, and they would be leaving friends to find out."
          close: "Your hopes for the new school need checking against the actual class. Visit on a normal morning, talk to a family who left as well as one who stayed, and ask {% if known %}{{ person.obj }}{% else %}your child{% endif %} what they would hate to lose."
  place-offered:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          "yes": "The place at the new school looks worth taking for {{ person.obj }}, even though things are settled now."
          for: "For the move is {{ card.nom }}, which {{ deed }}: you wanted this school for a reason. And a child who has settled well once has shown a knack for it, which goes along too."
          against: "{{ card.nom }} is the wrench of leaving friends and a familiar classroom, and your guilt at disturbing a child who is fine. It {{ deed }}, which suggests a wobbly few weeks and no more."
          close: "If your reasons still hold, the years at the new school should outweigh a hard first month. Ask for a visit with {{ person.obj }} before the answer is due, and listen to what gets said on the way home."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, ideal]
          almost: "Take the new school place only after {{ person.nom }} has seen it and had a say."
          not-yet: "Ask for a few more days before you accept the new school place for {{ person.obj }}."
          "no": "Do not move {{ person.obj }} from a school that is working just because a place has come up."
          for: "{{ card.nom }}, which {{ deed }}, shows what you already have: a child who is settled. Any school would love to be able to promise that, and you can say no to this offer without losing it."
          against: "{{ card.nom }}, which {{ deed }}, warns of the deadline. A place that was hard to get feels like a prize, and turning it down feels like waste. But you may have set your heart on that school before you knew how well this one would go."
          close: "The new school needs to beat a happy child's ordinary day. Write down two things that it would give {{ person.obj }} in particular, and check them on a visit together before you reply."
  timing:
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, past]
          "yes": "Changing schools looks right for {{ person.obj }}, even though the timing is awkward."
          for: "For the move is {{ card.nom }}, which {{ deed }}: your child has you to come home to, whichever school it is. A newcomer who arrives at an odd time also tends to get more looking after than one of thirty."
          against: "{{ card.nom }} is the upheaval of walking in when everyone else already has a seat and a best friend. It {{ deed }}, which suggests that the strangeness will be over sooner than you fear."
          close: "If the reason for moving is good, it is unlikely to be spoilt by the calendar. Ask the new school for a taster day and a buddy for {{ person.obj }}, and keep one old club or friendship going through the change."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          almost: "Move {{ person.obj }} once the new school has shown you how it would ease such an awkwardly timed start."
          not-yet: "If {{ person.nom }} is coping, wait for a more natural moment to change schools."
          "no": "Do not put {{ person.obj }} through a change of school just now unless staying is doing real harm."
          for: "{{ card.nom }}, which {{ deed }}, shows your care. You are counting what a move would cost your child, as well as what it might bring."
          against: "Against moving now is {{ card.nom }}, which {{ deed }}: the disruption. Being the new one is hard work. The friendships are already made, the class has done different topics, and months can go on just finding out where everything is."
          close: "The timing matters less if your child is miserable, and a good deal if things are merely imperfect. Ask {{ person.obj }} about the best and worst parts of the school day, and see what the present school could fix in the meantime."
out:
  clarity:
    with: doubt
    why: "A move works best when you know what it is meant to put right."
    for: "You know your child better than any report does, and can say what is missing and what a good day would look like."
    against: "The fear that you are making a fuss is fading. What you have noticed has held up over time."
    close: "So trust your observations, and use them to test the alternative. Write down three things that your child needs, and ask how each would be met."
  warmth:
    with: past
    why: "Children manage a change well when home stays the same."
    for: "Your child has your affection to come back to every afternoon, and that makes a strange morning much easier to face."
    against: "The pull of the original plan is weakening. It was chosen with care, but for a younger child, and with less to go on."
    close: "So choose for the child you have now, and do it together. Ask what they would most like to keep, and find a way to keep it."
  openness:
    with: others
    why: "There is more than one good way to educate a child."
    for: "You are willing to look at something different, and to judge it by how your own child responds to it."
    against: "Other parents' opinions are coming to matter less. What suits their children was never much of a guide to yours."
    close: "So go by what you see for yourself. Arrange a trial day of the new arrangement, and watch your child's face at the end of it."
failed:
  haste:
    with: steadiness
    why: "When it concerns your child, it is natural to want everything fixed by Monday."
    for: "You can be calm and persistent, which reassures a child and tends to get results from a school."
    against: "A move made in a rush goes to whatever happens to be available. If that proves wrong, a second change is harder than the first."
    close: "So act steadily, and give nothing up until the next step is certain. Set a date this term by which you need to see improvement."
  silence:
    with: warmth
    why: "You may not have heard the whole story from your child yet."
    for: "You are someone your child can talk to, particularly side by side, in the car or over the washing-up."
    against: "Children often say “fine”, or name the easiest part of the problem. Move them on that alone, and the real trouble may come along too."
    close: "So give the rest a chance to come out. Ask which part of the day they would skip if they could, and which they would keep."
  ideal:
    with: clarity
    why: "The alternative looks its best because you have not yet lived with it."
    for: "You ask good questions, and can tell a polished answer from a true one."
    against: "You know the present place on its worst days, and the other only as you hope it would be. It will have dull lessons and difficult mornings too."
    close: "So make the comparison a fair one. Find a parent who has made the same change, and ask what they wish they had known."
  means:
    with: openness
    why: "A change has to work for the whole household, five days a week."
    for: "You are resourceful, and can think of smaller changes, such as a different group or some extra help, that might do part of the job."
    against: "Journeys, costs and working hours all shift with a move. What is just manageable in June can be miserable in February."
    close: "So weigh the big change against the small ones. Rehearse one day of the new routine, at the real times, and see what it takes."
  others:
    with: support
    why: "Much of this depends on people who have not yet given you an answer."
    for: "You are likely to have an ally, in a teacher who likes your child or a parent who has been through the same thing."
    against: "Places, permissions and promises of help are in other hands. It is unsettling for a child to hear of a move that then falls through."
    close: "So get firm answers first, with that ally's help. Ask for a meeting, and follow it with an email listing what was agreed."
  doubt:
    with: clarity
    why: "It is not yet plain whether the trouble lies with the place or with a passing stage."
    for: "You notice small things about your child, and small things, written down, soon show a pattern."
    against: "Without that, one good day cancels the plan and one bad day revives it. Children sense the wavering, and it makes settling harder."
    close: "So let your own evidence decide. Keep a line a day for three weeks, weekends included, and take it to the teacher."
