# Whether someone trusts the asker, or will again. It may be a partner, a parent, a friend or a boss; the asker may have done nothing wrong, and is never told to submit to being watched.
slow: true
"yes": "The cards see {{ person.its }} trust in you on firm ground, or well on the way there."
almost: "{{ person.nom | capitalize }} may trust you more than it shows, with a little caution left over."
not-yet: "{{ person.its | capitalize }} trust looks to need more time."
"no": "As things stand, the cards do not see {{ person.its }} full trust, which is no verdict on you."
dated: "{{ person.its | capitalize }} trust in you may grow firmer {{ time }}."
undated: "Trust keeps no calendar, and the cards give no date for it."
open:
  why:
    out: "Wariness often has more to do with a person's own fears than with you, and this looks able to ease."
    failed: "Wariness can have many roots, and not all of them are yours to deal with."
  how:
    out: "Trust grows by small promises kept, and you look well placed to keep them."
    failed: "You can be trustworthy, but the trusting is somebody else's part, and it may be slow."
  any:
    out: "There looks to be more trust here than you fear."
    failed: "The trust here may still have some growing to do."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, past]
      "yes": "{{ person.nom | capital }} looks ready to trust you, and may already do so more than you think."
      lead: "{{ person.its | capital }} trust looks likely to grow with time, and you should not have to keep proving yourself."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being reliable in little ways. Trust comes from turning up when you said you would, and keeping to yourself what you were told."
      against: "Against you was {{ card.nom }}, a wariness that may have as much to do with old hurts as with you. It {{ deed }}, so {{ person.its }} guard should be coming down."
      close: "Being ordinarily reliable is all that anybody can fairly ask of you. Keep your word, and keep your friends and your privacy too. Then notice whether {{ person.nom }} starts to leave more in your hands."
  failed:
    - helps: [steadiness, warmth]
      hinders: [past, delay]
      almost: "{{ person.nom | capital }} probably trusts you in most things, but may still hold a little back."
      not-yet: "{{ person.nom | capital }} may need more time to trust you fully."
      "no": "{{ person.nom | capital }} may not fully trust you at the moment, which does not mean that you are untrustworthy."
      lead: "{{ person.its | capital }} trust is likely to come slowly, and from ordinary days more than from promises."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says that being trusted matters to you, and that you are willing to be patient about it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that trust is slow to grow. People who have ever been let down, by anybody, tend to wait and see. No speech can shorten that."
      close: "You cannot hurry {{ person.its }} trust, but you can be the same person every day. Promise only what you can do, and say early if plans change. You do not have to give up your privacy to prove yourself."
    - helps: [openness, clarity]
      hinders: [silence, doubt]
      almost: "{{ person.nom | capital }} may well trust you, but there could be one worry that has not been mentioned."
      not-yet: "It is too soon to say that {{ person.nom }} trusts you completely."
      "no": "{{ person.nom | capital }} may not completely trust you just now, but do not assume that you are to blame."
      lead: "The quickest way to more trust is to find out what, if anything, worries {{ person.obj }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your willingness to talk honestly. You would rather hear a doubt than have to guess at it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a worry left unspoken. People seldom say “I don't trust you”. They just share less or ask more, and leave you wondering why."
      close: "You can only answer a worry once you know what it is. If it feels safe, ask {{ person.obj }} what would make trusting you easier. A fair request will be specific, and will leave you free to live your own life."
details:
  watched:
    signs:
      - "he|she|boyfriend|girlfriend|husband|wife|partner checks|tracks|reads my phone|location|messages, goes through my phone, accuses me, not let me see|go, not allowed, makes me prove, scared of him|her"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "The cards will not ask you to earn trust by being watched or restricted."
    note: "Checking and accusing are not made right by love or by any past mistake, so tell someone you trust how things are."
  brought-up:
    signs: ["brings|bringing it up, throws|throwing it ... face"]
    note: "A hurt that returns in every quarrel has usually not been talked through outside one."
    counsel: "On a calm day, ask what still hurts about it, and whether you can both keep it out of other arguments."
    avoid: [failed.silence, failed.ideal, out.clarity]
  motives:
    signs: ["after his|her|their money, gold digger"]
    note: "People with something to lose are often wary of everybody, and it is no comment on your motives."
    counsel: "Go on paying your own way where you can, and raise the subject of money yourself, once and calmly."
  no-reason:
    signs: ["never given ... reason, done nothing, her|his ex, been cheated on, trust issues, walls up"]
    note: "A fear that you did not cause is not one that you can cure by good behaviour, though you can be kind about it."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "There is a fair chance that {{ person.nom }} will come to trust you, and you should not have to prove anything."
          lead: "The suspicion seems to come from a fear of {{ person.its }} own, and from nothing that you have done."
          for: "For you is {{ card.nom }}, which {{ deed }}: a clear conscience. You have no story to keep straight, and can go on being exactly who you have been."
          against: "Against you was {{ card.nom }}, a fear that goes looking for evidence and treats finding none as suspicious. It is wearing to live beside. But the card {{ deed }}, so that fear may be starting to be recognised for what it is."
          close: "You can be kind about the worry, but the work of getting over it belongs to {{ person.obj }}. Keep your friends and your privacy as they are, and tell someone you trust if the questions ever frighten you."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, past]
          almost: "Trust could come, but only if {{ person.nom }} sees the suspicion as a problem to work on."
          not-yet: "It does not look as though {{ person.nom }} is ready to stop doubting you, and that is not your doing."
          "no": "Good behaviour alone is unlikely to make {{ person.obj }} trust you, because you did not cause the doubt."
          lead: "The suspicion belongs to {{ person.obj }}, and may have very little to do with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you have done nothing, and being asked again does not make that any less true."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a doubt that reassurance only feeds. Each explanation buys an evening's peace, and before long you are accounting for a trip to the shops."
          close: "You are trustworthy already, and need not make your life smaller to show it. Notice anything you have given up to avoid questions from {{ person.obj }}, and tell a friend about it, all the more if you feel watched or afraid."
  affair:
    signs: ["i cheated, my affair, i kissed, i was unfaithful"]
    note: "After that kind of hurt, trust returns unevenly if it does, and a bad day need not mean that the good ones were false."
  recovery:
    signs: ["sober, clean for, gambled, rehab, recovery"]
    note: "The people around you are usually some way behind your own progress, and their caution takes nothing from what you have done."
  lied:
    signs: ["i lied|hid, broke a|my promise, let slip, went through his|her phone, flaked"]
    note: "It helps to show that you understand what it cost them, which is a different thing from saying sorry again."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "You can win back {{ person.its }} trust, and it looks as though you will."
          lead: "Trust should come back to {{ person.obj }} gradually, through many small things that turn out to be true."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you did and you are not pretending that it was nothing. That gives the other person something solid to start from."
          against: "Against you was {{ card.nom }}, the way one breach spreads, so that even things you have always been straight about get a second look. But it {{ deed }}, and that stage should pass."
          close: "You cannot undo it, but you can be believed again without accounting for every hour. One honest apology to {{ person.obj }} is enough. After that, make only promises small enough to be sure of."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, past]
          almost: "You should regain most of {{ person.its }} trust, though this one subject may stay tender."
          not-yet: "It is too soon for {{ person.obj }} to take your word as before."
          "no": "Saying sorry will not by itself restore {{ person.its }} trust, but what you do from here counts."
          lead: "How far {{ person.nom }} trusts you again depends on time, and on there being no more surprises."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mind about having damaged this, and you are willing to put in the work."
          against: "Against you is {{ card.nom }}, which {{ deed }}: trust goes in a minute and comes back on foot. You know that you have changed, but the other person can only find out by waiting, and asking whether it is all right yet makes the wait longer."
          close: "Your willingness will show best in dull little matters, so keep your word in those. Decide for yourself what would be fair amends to {{ person.obj }}, and remember that fair amends have an end."
  believed:
    signs: ["believe me, take my word"]
    "yes": "The cards see your word carrying weight with {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} may mostly believe you, with a question or two left over."
    not-yet: "{{ person.nom | capitalize }} may need time to take your word for it."
    "no": "As things stand, the cards cannot say that your word has settled it."
    note: "A true account needs giving only once or twice, and gains nothing from being sworn to."
    counsel: "Offer one calm conversation in which {{ they.nom }} can ask anything, and answer plainly, without adding promises."
    avoid: [failed.ideal, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "It looks as though {{ person.nom }} will believe you, once the first reaction has worn off."
          lead: "Your side of the story should sink in with {{ person.obj }} on second thoughts."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an account that stays the same. What really happened has that advantage, since you can be asked about it any day and need not remember what you said."
          against: "Against you was {{ card.nom }}, how things looked at first sight. It is a horrible feeling, and it can make an honest person go red and sound guilty. But the card {{ deed }}, and appearances should count for less."
          close: "The truth does not get truer for being sworn to, so you can afford to be calm. Give {{ person.obj }} your side once, in order, and offer to answer any questions later."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, haste]
          almost: "You are probably mostly believed, though {{ person.nom }} may have a question or two left."
          not-yet: "It may take {{ person.obj }} longer to believe you than it should."
          "no": "Your word alone may not settle it for {{ person.obj }}, which does not make it any less true."
          lead: "It seems that {{ person.nom }} is caught between your word and how things looked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what happened, and that stays the same whoever believes it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that there is no good way to prove that you did not do something. The more you protest, the more it sounds like protesting, and each new detail gives the doubt something else to pick at."
          close: "Hold to your account, and stop short of pleading it. Write down what happened while it is fresh, and ask {{ person.obj }} which part is hard to believe. Never admit to something just to end the questions."
  child:
    signs: ["my teenager|stepson|stepdaughter, my foster, does my son|daughter trust"]
    note: "Children of any age test with small things first, and watch how calmly you take those."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} probably trusts you more than it shows, and that trust looks set to grow."
          lead: "Trust is growing between you and {% if known %}{{ person.obj }}{% else %}your child{% endif %}, mostly through everyday things."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being there when you said you would. Children keep a very exact record of that, and hardly ever publish it."
          against: "Against you was {{ card.nom }}, which {{ deed }}: a wariness about how you will react. It seems to be easing. A child often tries you with something trivial first, to see what your face does."
          close: "You earn a child's trust by being the same from one day to the next. Find ten minutes side by side, over a chore or on a journey, and take whatever you are told calmly."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} seems to trust you with some things, and is still working up to the bigger ones."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} may need more time to trust you fully, and there is time."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} may find it hard to confide in you just now, but that trust can still grow."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your child{% endif %} may be waiting to see what happens when you are trusted with something minor."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how things look from your child's end, and you can go on offering even when all you get is a shrug."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: caution. Relying on a parent can feel like a risk, for reasons that may have little to do with you. Being told “you can trust me” seldom settles it."
          close: "You cannot talk a child into trusting you, but you can be easy to believe. Make one modest promise and keep it to the letter, without asking for a heart-to-heart in return."
  parents:
    signs: ["my parents, mum|mom|dad trust, mum and dad, dad* car"]
    note: "Parents often trust you more than they trust the world, and the two can feel the same from where you stand."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, past]
          "yes": "Trust at home looks set to grow, and you should get more freedom{% if known %} from {{ person.obj }}{% endif %} with it."
          lead: "A parent's trust is won by small, boring proofs, and the worry is often more about the world than about you."
          dated: "You should find yourself trusted with more at home {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being where you said, when you said. It is not exciting, but each time it happens a parent has one less thing to imagine."
          against: "Against you was {{ card.nom }}: parental worry, which still has an old picture of you in its wallet. From your side it feels just like suspicion. But the card {{ deed }}, and the picture should be brought up to date."
          close: "You will win more trust at home by showing than by arguing. Ask for one particular freedom as a trial, say how you will handle it, and then do exactly that."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          almost: "You should be trusted more at home{% if known %} by {{ person.obj }}{% endif %}, though it will come a little at a time."
          not-yet: "It will take longer than feels fair to be fully trusted at home{% if known %} by {{ person.obj }}{% endif %}."
          "no": "Do not expect {% if known %}{{ person.obj }}{% else %}your parents{% endif %} to loosen up by themselves, though that is no verdict on you."
          lead: "What looks like distrust{% if known %} from {{ person.obj }}{% endif %} may be mostly fear, and fear is slow to listen to reason."
          dated: "Parents are slow to relax, but you could be trusted with more {{ time }}."
          undated: "There is no date for more trust until you know what would count as earning it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be trusted, when you could just have got better at hiding things. That is the grown-up choice."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a test with no pass mark. You cannot prove that you are responsible without being allowed to try, and “don't you trust me?” only ever starts the same argument."
          close: "You are ready to show what you can handle, so find out what would convince them. At a calm time, ask what they are most afraid of, and what one step you could be trusted with next."
  work:
    signs: ["boss, manager, team, staff, client, at work, business partner"]
    note: "At work, trust shows in what you are left to get on with, and it grows fastest when you report problems early."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "You are on your way to being well trusted at work{% if known %} by {{ person.obj }}{% endif %}, and may be further along than you think."
          lead: "Trust in you at work should grow{% if known %} on {{ person.its }} side{% endif %} with each thing that you see done."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing what you said by the day you said. Nobody applauds this, but everybody keeps a private list of who can be relied on for it."
          against: "Against you was {{ card.nom }}, the habit of taking other people's caution personally. Much of it is their own nerves about the job. But it {{ deed }}, and you should feel less closely watched."
          close: "Keep being reliable and the trust will show in what you are left to get on with. Name one task you would like to handle alone, and say when you will report back."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, delay]
          almost: "You are mostly trusted at work{% if known %} by {{ person.obj }}{% endif %}, though not yet with everything."
          not-yet: "Full trust at work will take longer to come{% if known %} from {{ person.obj }}{% endif %} than seems fair."
          "no": "Do not count on being fully trusted{% if known %} by {{ person.obj }}{% endif %} at work until more of what you do is seen."
          lead: "Trust at work is being held back{% if known %} on {{ person.its }} side{% endif %} mainly by not knowing how things are going."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mind about being relied on, and people who mind about that are generally the ones who can be."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what others cannot see. You know that things are in hand, but they only know that they have heard nothing, and at work people fill a silence with worry."
          close: "Being dependable counts for more when people can watch it happening. For a month, send a short update before anyone asks, and include whatever is going wrong. Bad news brought early earns trust fastest."
  walls-up:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} probably feels safer with you than it shows, and should let you in little by little."
          lead: "{{ person.nom | capital }} seems to trust slowly, and to show it by being around more than by talking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for company that asks for no performance. To a guarded person, being comfortably silent with somebody is already a confidence."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the habit of keeping feelings private. It seems to be easing. Expect the important things to come out sideways, on a walk or halfway through the washing-up."
          close: "You do not have to get the walls down to be trusted. Next time {{ person.nom }} lets something personal slip, listen, keep it to yourself, and save the follow-up questions."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does trust you, but may never be quick to talk about feelings."
          not-yet: "{{ person.nom | capital }} may need more time before lowering that guard with you."
          "no": "{{ person.nom | capital }} may not be ready to let you in, and that need not be because of you."
          lead: "{{ person.nom | capital }} may find opening up hard even with somebody trusted."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to know what is really going on inside, and that is a fair thing to want from someone close."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a guard that stays up. For some people, “What are you feeling?” is as welcome as a surprise exam. It can be lonely to keep getting “fine” for an answer."
          close: "You can offer to listen, but only {{ person.nom }} can decide to talk. At an easy moment, share something of your own and ask for nothing back. It is all right to notice whether you are getting enough closeness, too."
  i-trust-them:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "You can come to trust {{ person.obj }} again, at your own pace, if that trust is earned."
          lead: "Your trust in {{ person.obj }} is likeliest to return gradually, through ordinary days on which everything adds up."
          dated: "Trusting {{ person.obj }} may start to feel easier {{ time }}, if you are given steady reason to."
          for: "For you is {{ card.nom }}, which {{ deed }}: the slow evidence of promises kept. Supplying it is a job for {{ person.obj }}. You do not have to produce trust by trying harder."
          against: "Against you was {{ card.nom }}, the memory of finding out, which the smallest thing can bring back. It {{ deed }}, and those jolts may come further apart now. Having one does not put you back at the beginning."
          close: "If you are treated honestly for long enough, you may notice one evening that you forgot to worry. Write down two things that would help you trust again, and share them when you feel ready."
      failed:
        - helps: [clarity, support]
          hinders: [past, doubt]
          almost: "You may trust {{ person.obj }} again, though more carefully than you did before."
          not-yet: "It is too soon for you to trust {{ person.obj }} fully again, and nobody else gets to set the date."
          "no": "As things stand, your trust in {{ person.obj }} is unlikely to come back through your efforts alone."
          lead: "Trusting {{ person.obj }} again is hard because you were hurt, and the repair is not yours to do alone."
          dated: "Any real trust in {{ person.obj }} is likeliest to return {{ time }}, and it will have to be earned."
          undated: "There is no date yet for trusting {{ person.obj }} again. First you need steady reasons to feel safe."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your honesty with yourself. It would be easier to say that everything is fine, and you have noticed that it is not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. The hurt still has you on watch. Once you have been caught unawares, even a peaceful evening can feel like something to double-check, and that is very tiring."
          close: "Your wariness has a reason, and you do not owe {{ person.obj }} a quick recovery. Tell a friend or a counsellor what you would need to see before you could trust again. It helps to hear yourself say it."
out:
  steadiness:
    with: doubt
    why: "Trust is made of small things that happened when you said they would."
    for: "You are capable of being the same from one week to the next, which is dull to describe and very convincing to live with."
    against: "Whatever doubt there has been is finding less to feed on, and needs answering less often than it did."
    close: "So go on as you are, and let the weeks do the persuading. Make one small promise this week, and keep it without remark."
  clarity:
    with: silence
    why: "People trust someone whose meaning they do not have to guess."
    for: "You can be straightforward, even about things that do not flatter you, and that makes the rest of what you say believable."
    against: "What has gone unspoken between you is getting easier to raise, so there are fewer blanks for worry to fill."
    close: "So use that plainness while the talking is easier. Ask {{ they.obj }} what being able to rely on someone means, and give your own answer too."
  warmth:
    with: past
    why: "Trust comes most readily where a person feels safe enough to admit to being unsure."
    for: "You care how {{ they.nom }} might be feeling, and can hear a worry without treating it as an insult."
    against: "Old hurts, wherever they came from, are loosening their hold, and you are more often seen as you are today."
    close: "So keep meeting caution with kindness, within reason. The next time you are trusted with something small, say that you noticed and were glad."
failed:
  past:
    with: steadiness
    why: "Anyone who has once been let down, by whomever, is slower to lean their full weight again."
    for: "You can be reliable without an audience, and keep it up after the first good impression has been made."
    against: "An old hurt keeps watch long after it is needed. It can make months of good faith count for less than one late reply."
    close: "So be steady for your own sake, and measure in seasons. Look back in three months, and ask whether anything has eased."
  haste:
    with: steadiness
    why: "Trust is one of the few things that slow down when they are asked for."
    for: "You have the patience to let your conduct make the case, and it makes it better than any speech."
    against: "Feeling doubted hurts, so it is tempting to demand an answer or make a grand promise. Both ask for the result ahead of the evidence."
    close: "So be patient, and keep your promises small. Offer only what you are sure of doing, and leave the big question unasked this month."
  silence:
    with: warmth
    why: "You may be guessing at {{ person.its }} doubts without ever having heard them."
    for: "You can ask a tender question and listen to the answer without leaping to your own defence."
    against: "Unspoken caution shows up as small checks and careful answers. You feel it without knowing its cause, and may be working hard at the wrong thing."
    close: "A gentle question could save you that effort. If it feels safe, ask what would help, and then decide whether it is fair."
  doubt:
    with: clarity
    why: "Some doubts can be answered, and others only move on to the next question."
    for: "You know what you have and have not done, and that knowledge does not depend on being believed."
    against: "When you feel doubted, you start explaining things that need no explanation. It is wearing, and can even make innocent things sound arranged."
    close: "So be clear about what is yours to answer for. Decide what openness is reasonable, offer that freely, and keep the rest of your privacy."
  strain:
    with: support
    why: "It is tiring to feel that you are on trial, whatever the reason."
    for: "You have people who take your word without a second thought, and who remind you what that is like."
    against: "The effort of proving yourself can take over, until you are weighing every ordinary act for how it might look."
    close: "So spend some time where you are already trusted. Tell one of those people what is being asked of you, and hear whether it sounds fair."
  ideal:
    with: openness
    why: "Trust is seldom all or nothing, though it feels that way when you want it."
    for: "You are open to seeing things as they are, and can be glad of progress that is only partial."
    against: "Waiting to be trusted completely makes each hesitation look like a refusal. You can miss how much is already being left in your hands."
    close: "So look with fresh eyes at what you have. List what {{ they.nom }} would trust you with today, and think what the next small thing might be."
