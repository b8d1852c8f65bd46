# Whether the asker will get on with a relative, an in-law or a housemate, and how to handle them. They may not have met yet.
"yes": "You and {{ person.nom }} look likely to get on better than you expect."
almost: "You can get on with {{ person.obj }}, once a few things are agreed."
not-yet: "It will take more time for you and {{ person.obj }} to be easy together."
"no": "You and {{ person.nom }} may not be close, though you can be civil."
dated: "Things should feel easier with {{ person.obj }} {{ time }}."
early: "A first easy moment with {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for feeling at ease with {{ person.obj }}."
open:
  how:
    out: "Life with {{ person.obj }} can be made easier than it looks from here."
    failed: "You cannot change {{ person.obj }}, but you can make things easier on yourself."
  why:
    out: "It probably comes from habit more than from ill will."
    failed: "The cause is probably older than any one quarrel, and not yours alone to mend."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, past]
      "yes": "Things should go better{% if known %} with {{ person.obj }}{% endif %} than you expect, and with less friction."
      lead: "You will get on best{% if known %} with {{ person.obj }}{% endif %} by doing ordinary things together and leaving the big subjects alone."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for common ground. That may be nothing grander than a programme you both watch, but it gives you something safe to talk about."
      against: "Against you was {{ card.nom }}, the strain of not knowing how a conversation will go. That can make even breakfast tiring. But it {{ deed }}, so there should be easier days ahead."
      close: "Getting along takes two, and it comes easiest over something you both enjoy. Next time you talk{% if known %} to {{ person.obj }}{% endif %}, start with a subject you agree on, and stop while it is still going well."
  failed:
    - helps: [steadiness, clarity]
      hinders: [others]
      almost: "You can get along{% if known %} with {{ person.obj }}{% endif %} well enough, provided you give each other some room."
      not-yet: "Getting along{% if known %} with {{ person.obj }}{% endif %} will take more time, and the effort cannot all come from you."
      "no": "Expect some friction{% if known %} with {{ person.obj }}{% endif %} for now, though the cards think you can keep it civil."
      lead: "Things will be easier{% if known %} with {{ person.obj }}{% endif %} once you have a bit of breathing space."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You can be pleasant and still know your own mind, and that is your half of getting along."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for other people's opinions. Relatives and housemates have firm ideas about how you should live, and may not notice when they are treading on your toes."
      close: "You do not have to win {% if known %}{{ person.obj }}{% else %}anyone{% endif %} round in order to do things your own way. Decide which subject or bit of space you want left alone, and have a friendly sentence ready to say so."
    - helps: [warmth]
      hinders: [ideal]
      almost: "You should get along{% if known %} with {{ person.obj }}{% endif %} all right, with the odd awkward moment."
      not-yet: "It will be a while before things feel easy{% if known %} with {{ person.obj }}{% endif %}, so settle for polite at first."
      "no": "Things may not go smoothly{% if known %} with {{ person.obj }}{% endif %} just now, and that need not be anybody's fault."
      lead: "You may get on better{% if known %} with {{ person.obj }}{% endif %} if you expect a little less of each other."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your goodwill. You would like to get on, or you would not be asking."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the picture of how a happy family or household ought to be. Next to that, every strained conversation feels like a failure, when you may simply be different people."
      close: "You can be on good terms{% if known %} with {{ person.obj }}{% endif %} without agreeing about everything. Aim for one decent half hour, and plan something restful for afterwards. Getting along never has to mean accepting unkindness."
details:
  one-sided:
    signs: ["trauma dump*, never asks about me, only talks about, vents at me, get some distance"]
    note: "Listening is a kindness, and you are allowed to decide how much of it you have to give."
    counsel: "Say at the start of the next talk that you have twenty minutes, and some news of your own."
    avoid: [failed.past, failed.others, failed.haste, failed.ideal, out.warmth, out.openness]
  needs-help:
    signs: ["accept some? help, refuses help, will not accept help"]
    note: "Being helped can feel like being demoted in your own home, so the refusal is seldom about you."
    counsel: "Offer help with one job as a month's trial, and let {{ they.obj }} choose which job and who does it."
    avoid: [failed.ideal, failed.others, failed.strain, out.openness]
  parent-ways:
    signs: ["guilt me, guilt trip*, treat~ me like i am|a, mum|mom|mother|dad|father ... in a room, handle my mum|mom|mother|dad|father"]
    note: "Nobody finds your sore spots as fast as a parent, and it is easy for you both to slip into old parts."
    counsel: "Decide beforehand what you will and will not do, and say it once, kindly, as you would to any other adult."
    avoid: [failed.past, failed.others, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, strain]
          "yes": "Things with {% if known %}{{ person.obj }}{% else %}your parents{% endif %} can get easier, with more room for you to be yourself."
          lead: "The best way to handle {% if known %}{{ person.obj }}{% else %}your parents{% endif %} is a short, friendly answer with no defence attached."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own mind. You can hear a parent's opinion all the way to the end and still not have to do anything about it."
          against: "Against you was {{ card.nom }}, the old script. But it {{ deed }}. A parent can make you feel twelve in a single sentence, and that part was written long before you had any say."
          close: "You do not have to win the argument in order to stay out of it. Have a line ready for {% if known %}{{ person.obj }}{% else %}your parents{% endif %}, such as “I'll think about that”, and then talk about something else."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "Things with {% if known %}{{ person.obj }}{% else %}your parents{% endif %} can improve, though the old habits will show now and then."
          not-yet: "Do not expect {% if known %}{{ person.obj }}{% else %}your parents{% endif %} to ease off just yet, since these habits go back years."
          "no": "You are unlikely to change {% if known %}{{ person.obj }}{% else %}your parents{% endif %}, but you can change how much you have to take."
          lead: "With {% if known %}{{ person.obj }}{% else %}your parents{% endif %}, shorter conversations and a few closed subjects will help more than explaining yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see the pattern coming, and wanting some room of your own does not make you a bad son or daughter."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a parent's long habit of having a say. Every reason you give becomes something else to discuss, so the more you explain, the longer it goes on."
          close: "You may not get agreement from {% if known %}{{ person.obj }}{% else %}your parents{% endif %}, but you can choose what is up for discussion. Pick a subject to keep to yourself, and arrange to talk to a friend after the next difficult conversation."
  only-me:
    signs: ["only one ... who buys|cleans|takes|does, loo|toilet roll|paper, bins out"]
    note: "A request to the whole house is a request to nobody, which is how the jobs end up with one person."
    counsel: "Ask each of them, face to face, to take one named job, and start a kitty for whatever keeps running out."
    avoid: [failed.silence, failed.ideal, failed.strain, out.warmth, out.openness]
  notes:
    signs: ["post it~, notes, passive aggressive"]
    note: "Anything that is hinted or written down sounds twice as sharp as it would over a cup of tea."
    counsel: "Leave the next note or message unanswered in writing, and knock on the door with two mugs instead."
    avoid: [failed.ideal, failed.strain, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, strain]
          "yes": "Things with {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} can get a lot better, once the notes and hints give way to talking."
          lead: "Answer the next note or hint from {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} in person, cheerfully, and about the actual chore."
          for: "For you is {{ card.nom }}, which {{ deed }}. The quarrel itself is small, and you both want a peaceful home. People who leave notes are usually scared of a row."
          against: "Against you was {{ card.nom }}, the way everything sounds twice as sharp when it is written or hinted. No smiley has ever softened a message about bins. It {{ deed }}, so the tone should be improving."
          close: "Five friendly minutes in the kitchen should do what all the notes have not. Say, “If something's bugging you, just tell me, I won't mind.” Then agree a simple rule for the thing that comes up most."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, past]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your housemate{% endif %} can get along, though the odd pointed note may still appear."
          not-yet: "The notes and hints from {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} are likely to go on until you have had a real talk."
          "no": "Things with {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} are unlikely to improve while it is all done by notes and hints."
          lead: "Handle the notes from {% if known %}{{ person.obj }}{% else %}your housemate{% endif %} by dealing with the request and ignoring the tone."
          for: "{{ card.nom }}, which {{ deed }}, is your sense of proportion. You know that this is about washing-up and the like, and you would like to be able to relax at home."
          against: "Against you is {{ card.nom }}, which {{ deed }}: resentment that never gets said aloud. Each note invites a cleverer one, and soon two adults are listening at their doors before going to make toast."
          close: "You will get more peace by leaving the perfect reply unwritten. Do whatever is fair in the latest complaint, then suggest ten minutes together to divide the chores. Bring just one grievance of your own."
  guest:
    signs: ["boyfriend|girlfriend ... lives here|stays|staying, pays nothing, always over"]
    note: "An extra person in the home is a fair thing to raise, and goes best as a question of nights and bills."
    counsel: "Catch {{ they.obj }} alone, and suggest a number of nights a week beyond which a guest starts paying towards things."
    avoid: [failed.ideal, failed.past, failed.others, out.warmth, out.openness]
  clingy:
    signs: ["clingy, copying, crying when i, follows me, never leaves"]
    note: "Wanting some room to yourself at home is no unkindness, and you need not be anybody's whole social life."
    counsel: "Offer one regular thing that you do together, and keep the rest of your time your own without apologising."
    avoid: [failed.past, failed.others, out.warmth, out.openness]
  step:
    signs:
      - "stepson~, stepdaughter~, stepkid~, stepchild*, step son|daughter|kids|children"
      - "stepmom, stepmum, stepmother, stepdad, stepfather, stepbrother~, stepsister~, stepsibling~, stepparent~, step mom|mum|mother|dad|father|brother|sister|parent, partners|boyfriends|girlfriends|husbands|wifes kids|children|son|daughter"
    note: "In a stepfamily, coolness is usually loyalty to how things were, and it eases best when no affection is demanded."
    counsel: "Find one small, regular thing to do for or with your stepchild, such as a lift, and expect no thanks yet."
    avoid: [failed.silence, failed.strain]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.pair | capital }} look likely to get on in time, and better than you expect."
          lead: "Things with {{ person.obj }} should ease through ordinary days together, with no affection demanded."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being reliably decent. Stepchildren are won by lifts, meals and not making a thing of it, and they are paying more attention than they show."
          against: "Against you was {{ card.nom }}, loyalty to the family as it was before. Liking you can feel like letting somebody else down. But it {{ deed }}, so there may soon be room for both."
          close: "You do not have to be a parent to {{ person.obj }} in order to be welcome. Find one small thing that you both enjoy, and leave the telling-off to your partner for now."
      failed:
        - helps: [steadiness, support]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} should come to accept you, though it may look like tolerance for a good while."
          not-yet: "{{ person.nom | capital }} may need much more time to get used to you."
          "no": "{{ person.nom | capital }} may keep you at arm's length for now, and that is probably not about who you are."
          lead: "Expect things with {{ person.obj }} to be stiff at first, and aim for politeness before closeness."
          for: "{{ card.nom }}, which {{ deed }}, is your patience. You are doing much of a parent's work for very little of the credit, and you still want it to go well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a change that {{ person.nom }} did not choose. You are the most visible part of it, and so you get the looks."
          close: "You can ask {{ person.obj }} for good manners, and let the liking come when it will. Agree the house rules with your partner in private, and see that the two of them still get time alone."
  criticism:
    signs: ["comments on, corrects, criticis*, criticiz*, digs, nitpick*, judges, undermin*, snide"]
    note: "Constant comment is wearing, and a remark can be heard without being either obeyed or answered."
    counsel: "Meet the next comment with a pleasant “This is how I do it”, and carry on doing it."
    avoid: [failed.ideal, failed.others, out.warmth, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, past]
          "yes": "You can get on better with {{ person.obj }}, and the criticism should come to bother you less."
          lead: "The way to handle {{ person.its }} criticism is to answer briefly and pleasantly, and carry on as you were."
          for: "For you is {{ card.nom }}, which {{ deed }}: you do not need {{ person.its }} approval in order to be doing fine. A remark can be heard without being either obeyed or argued with."
          against: "Against you was {{ card.nom }}, the steady drip of comments. But it {{ deed }}, and they should start to run off you. Finding fault is the speaker's habit, and you did not cause it."
          close: "You do not owe the criticism a defence. Try, “Thanks, I like it this way,” in the same friendly voice every time, and then ask {{ person.obj }} about something else."
      failed:
        - helps: [steadiness, support]
          hinders: [others, strain]
          almost: "{{ person.pair | capital }} can get along, though the remarks are unlikely to stop altogether."
          not-yet: "{{ person.nom | capital }} is not ready to give up the criticism, so look after yourself around it."
          "no": "Do not count on ever doing things well enough to stop {{ person.its }} comments. The habit is not of your making."
          lead: "You will cope best with {{ person.its }} criticism by giving up on pleasing, and setting one clear limit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still trying to get on, and you are not oversensitive for being worn down."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: each remark is too small to object to. Say anything and you hear, “I was only saying.” So you let it pass, and then answer it brilliantly all the way home."
          close: "You can ask for less criticism without winning a single point of it. Choose the subject that hurts most, tell {{ person.obj }} calmly that you would like no more comments on that, and ask someone in the family to back you up."
  kitchen:
    signs: ["rearrang*, reorganis*, reorganiz*, share a kitchen, my kitchen, cupboard~"]
    note: "A struggle over a kitchen is seldom about the kitchen, and more often about who is needed and whose home it is."
    counsel: "Say which part of the kitchen you need left as it is, and let {{ they.obj }} have a free hand with another."
    avoid: [failed.others, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          "yes": "{{ person.pair | capital }} can share a kitchen peacefully, once you have agreed who is in charge of what."
          lead: "The way to keep the peace with {{ person.obj }} is to give her a real job in the kitchen, and keep the rest."
          for: "For you is {{ card.nom }}, which {{ deed }}. You both care about feeding people properly, and a good deal of kitchen interference is just a wish to be useful."
          against: "Against you was {{ card.nom }}, the clash of two people who each know where the pans go. It is hard to feel at home when you can't find your own colander. But it {{ deed }}, so a truce looks likely."
          close: "Two cooks get on much better when they take turns. Ask {{ person.obj }} to take charge of a meal she does well, stay out while she makes it, and mention that the cupboards are staying as they are."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, others]
          almost: "{{ person.pair | capital }} can manage in one kitchen, though it will take a slightly awkward conversation."
          not-yet: "Sharing a kitchen with {{ person.obj }} will stay prickly until you have agreed a few rules."
          "no": "{{ person.pair | capital }} are likely to keep clashing while you are both running the same kitchen."
          lead: "Handling {{ person.obj }} in the kitchen starts with saying which things you need left your way."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to sort this out without a row, which shows that she matters more to you than the saucepans do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an argument conducted entirely by moving things. One of you puts something away, the other puts it back, and both say that it's fine. She may think she is helping, while you feel like a guest."
          close: "A friendly word will keep the peace better than all that politeness. Over tea, tell {{ person.obj }} the two things in the kitchen that really matter to you, and ask for her two."
  food:
    signs: ["labels, eats my, my food|milk|eggs, dishes, washing up, messy, chores, cleaning"]
    note: "Shared homes mostly fall out over the fridge and the sink, and one dull rule saves a great many looks."
    counsel: "Agree on a shelf each and a time by which the sink is clear, and let the smaller things pass."
    avoid: [failed.ideal, failed.others, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, strain]
          "yes": "{{ person.pair | capital }} can share a kitchen in peace, once you have a rule or two."
          lead: "The way to handle {{ person.obj }} in the kitchen is one cheerful, specific request, made in person."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a problem that can actually be solved. You do not have to agree about life, only about a shelf and a sink."
          against: "Against you was {{ card.nom }}, the war of meaningful looks. But it {{ deed }}. Everybody grows up thinking that their own family's kitchen habits are the law, and is amazed to meet someone raised under another."
          close: "A dull agreement will do more for the kitchen than any amount of sighing. At a friendly moment, suggest a single rule about whatever bothers you most, and ask {{ person.obj }} to choose one for you in return."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, past]
          almost: "You can get along with {{ person.obj }}, though the kitchen may always be a bit of a sore point."
          not-yet: "The kitchen friction with {{ person.obj }} is likely to go on until it has been talked about."
          "no": "{{ person.nom | capital }} is unlikely to change kitchen habits on the strength of hints."
          lead: "With {{ person.obj }}, keeping your kitchen things separate will work better than hoping for a change of character."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you want is modest: to make a meal in your own home without getting cross first."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a little thing that happens every day. No single occasion is worth a row, so you store them up, until you are having feelings about a fridge that you never had about anybody."
          close: "You may not convert {{ person.obj }}, but you can arrange to be less affected. Propose a shelf each and your own pan and plate, and say it face to face. No kitchen was ever improved by a note."
  back-home:
    signs: ["back in with my, back home, back with my parents|mum|mom|dad"]
    note: "Going home as an adult tempts everyone into their old parts, so it helps to agree terms as housemates would."
    counsel: "In your first week at home, settle money, meals and whether anyone needs to know when you will be in."
    avoid: [failed.others, out.openness, out.warmth]
  parent-in:
    signs: ["dad|mum|mom|mother|father ... moving|moved in, dad|mum|mom|mother|father ... lived|lives|living with us|me"]
    note: "A parent under your roof has given up being in charge of a home, and that takes everyone some getting used to."
    "yes": "The household looks likely to get on better than you expect."
    almost: "You can all get on under one roof, once a few things are agreed."
    not-yet: "It will take more time for the household to settle."
    "no": "Life under one roof may not be easy, though it can be civil."
    counsel: "Give your parent a corner and a job that are wholly their own, and keep one evening a week for yourselves."
    avoid: [failed.ideal]
  strangers:
    signs:
      - "halls, dorm~, lottery, randoms, new flatmate~|housemate~|roommate~|lodger"
      - "new roomate~|roomie~|suitemate~, random|assigned roommate~|roomate~, with strangers, with a stranger, house share, houseshare, student accommodation, spareroom"
    "yes": "Your new household looks likely to get on well."
    almost: "The new household should get on, once a few things are agreed."
    not-yet: "It will take a little time to feel at home with new people."
    "no": "Sharing may not bring close friendship, though it can be perfectly civil."
    note: "Everyone brings a few odd habits to a shared home, and most turn out to be easy enough to live with."
    counsel: "In the first week of sharing, eat one meal together, and settle noise, guests and washing-up before they matter."
    avoid: [failed.strain, failed.haste, failed.others]
    failed:
      silence:
        with: clarity
        why: "New housemates tend to be too polite at first, and pay for it later."
        for: "You know the two or three things that you need in order to feel at home."
        against: "Keeping quiet seems friendly in the first week. By the sixth, whatever you did not mention has become the custom of the house."
        close: "Mention your few things while everyone is still being nice. Ask about theirs first, starting with sleep, guests and the sink."
      ideal:
        with: warmth
        why: "Who you share with is mostly luck, and a decent stranger is a good draw."
        for: "You are ready to like whoever it is, and that shows from the first hello."
        against: "It is easy to hope for a best friend, or to dread a horror. Either way, an ordinary person with odd habits gets judged too soon."
        close: "So be friendly, and let that be enough at first. Offer a cup of tea, and give it a month before you make up your mind."
      past:
        with: openness
        why: "Each of you will arrive with a different idea of what is normal."
        for: "You can find another person's ways interesting before you find them annoying."
        against: "Habits from home decide what counts as clean, late or shared. People can give offence just by living as they always have."
        close: "Put that curiosity to work early. Ask how things were done where they lived last, and agree on what you will do here."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You look likely to get on with whoever you are sharing with, odd habits and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill of the first week. Anyone moving in with a stranger badly wants it to work, and is hoping just as hard that you are normal."
          against: "Against you was {{ card.nom }}, the stock of roommate horror stories. It {{ deed }}, so you can forget most of them. Nobody tells the one about the person who was fine and bought milk."
          close: "With goodwill on both sides, a strange habit or two will not spoil living together. Offer a drink or a snack early on, and agree about noise and washing-up while everyone is still being polite."
      failed:
        - helps: [openness, clarity]
          hinders: [others, ideal]
          almost: "You should get on with your new roommate or flatmates, after some early friction over habits."
          not-yet: "It will take a few weeks of living together to know how well you get on."
          "no": "Whoever you share with may not become a friend, but you can still live together peacefully."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are going in wanting to get along, which is your half of it done."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the luck of the draw. Everybody thinks that the way they did things at home is the normal way, and you are about to meet another normal."
          close: "You do not need to be alike to share a home, only to know what annoys each other. In the first week, swap one pet hate apiece about sleep, guests or food, and go first."
  sides:
    signs: ["his|her side, favourite, favorite, golden child"]
    note: "Feeling second in your own family stings at any age, and minding it is not childish."
    counsel: "Ask for an hour with {{ they.obj }} that is yours alone, and leave the comparison out of it."
    avoid: [failed.past, failed.strain, out.openness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, others]
          "yes": "Things can get fairer{% if known %} with {{ person.obj }}{% else %} in your family{% endif %}, and you should not always feel that you come second."
          lead: "The taking of sides in your family looks like an old habit, and no measure of how much you matter."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see the unfairness clearly, and there is nothing childish about minding it."
          against: "{{ card.nom }} is the family habit of deciding who is right before hearing what happened. Often the people doing it would swear they treat everyone the same. It {{ deed }}, so that habit may be loosening."
          close: "You are most likely to get a fair hearing when there is no side to take. If you feel like it, suggest a walk or a cup of tea without the favourite, and mention one thing you would like for yourself."
      failed:
        - helps: [clarity, support]
          hinders: [past, others]
          almost: "You can get a fairer hearing{% if known %} from {{ person.obj }}{% else %} in your family{% endif %}, though the favouritism may not go altogether."
          not-yet: "It may be a while before {% if known %}{{ person.nom }} sees{% else %}your family see{% endif %} how often you are put second."
          "no": "The favouritism is unlikely to stop by itself, and it is no fault of yours."
          lead: "Families often take sides out of old habit, and being put second is not something you have earned."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your sense of what is fair. Coming second in your own family hurts at any age, and you are allowed to mind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Families hand out parts early, so that one person gets the excuses and another is expected to understand. Each incident sounds too little to complain about, and you are the only one who feels the total."
          close: "You should not have to win an argument to have someone take your side. Tell the latest example to a friend or relative who will hear it to the end."
  prying:
    signs: ["stop asking, keep~ asking, nagging, nosy, interfer*, meddl*"]
    note: "Relatives repeat a question for as long as it gets an interesting answer, so a dull one is your friend."
    counsel: "Prepare one dull, friendly answer, such as “That is all in hand”, and give it every time."
    avoid: [failed.ideal, failed.past, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, past]
          "yes": "The questions{% if known %} from {{ person.obj }}{% endif %} should die down once they stop getting an interesting answer."
          lead: "Handle the family prying with one cheerful, boring answer, and then ask {% if known %}{{ person.obj }}{% else %}them{% endif %} something back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your good humour, and the knowledge that a question is not a summons. You can be perfectly pleasant and tell them nothing."
          against: "Against you was {{ card.nom }}, the family habit of checking your life against a timetable. Often it is affection with no better idea of what to say. It {{ deed }}, so the subject may be wearing out."
          close: "Give {% if known %}{{ person.obj }}{% else %}your relatives{% endif %} something else to talk about, and the questioning should lose its appeal. Say, “No news, you'll hear if there is,” and then ask what they were up to at your age."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} will probably ask again, but you can keep it short."
          not-yet: "The questions{% if known %} from {{ person.obj }}{% endif %} are not likely to stop just yet."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}your family{% endif %} dropping the subject without being asked to."
          lead: "The way to handle the prying{% if known %} from {{ person.obj }}{% endif %} is to give the same short answer every time."
          for: "{{ card.nom }}, which {{ deed }}, is your right to some privacy. Being related to you does not entitle anybody to a progress report."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a question that has become a family tradition. It takes a second to ask, and can spoil the rest of your meal. Each explanation you give only supplies material for the next one."
          close: "Decide beforehand how little you will say, and it will bother you less. Try “I'd rather not go into that,” with a smile, as often as needed. Ask a sympathetic relative to change the subject on cue."
  in-law:
    signs:
      - "in law~, inlaw~, mil, fil, sil, saas"
      - "husbands|wifes|fiances|fiancees mother|mum|mom|father|dad|parents|family, inlaws"
    note: "In-laws did not choose each other, but they love the same person, which is more than most strangers start with."
    counsel: "Ask your in-law's opinion on one small thing that you can afford to do their way, and then do it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Things with {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} look likely to go better than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the family you have in common. In-laws do not choose each other, but they care about some of the same people, and that is a start."
          against: "Against you was {{ card.nom }}, two households' ideas of the proper way to do things. A remark about the potatoes can sound like a verdict on your whole life. But it {{ deed }}, so there should be less bristling."
          close: "You do not have to agree with {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} to get along. Ask for an opinion on something you do not mind about, and take it."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, past]
          almost: "You should get on with {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} well enough, with the odd prickly moment."
          not-yet: "It may take more time before things feel easy with {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %}."
          "no": "Do not count on harmony with {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %}, though good manners are well within reach."
          for: "{{ card.nom }}, which {{ deed }}, is your goodwill. You would like this to work, if only for the sake of the person who links you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for another family's rules, which are never written down and which you discover by breaking them. Much of the friction would be there whoever was in your place."
          close: "You can be on decent terms with {% if known %}{{ person.obj }}{% else %}your in-laws{% endif %} without being close. Decide beforehand which subjects you will leave alone, and give yourself a walk to go on when you need one."
  sibling:
    signs:
      - "sister~, brother~, sibling~"
      - "my bro|sis, my twin, little|big bro|sis"
    note: "Brothers and sisters tend to go on seeing each other at about twelve years old, and need reminding otherwise."
    counsel: "Have your next real talk with {{ they.obj }} away from the rest of the family, where you can both be your present age."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, others]
          "yes": "Things with {{ person.obj }} look set to be friendlier than you expect."
          lead: "You will get furthest with {{ person.obj }} by talking as you would to a friend, and leaving family history out."
          for: "{{ card.nom }}, which {{ deed }}, is the family likeness. Brothers and sisters often laugh at the same things, even when they can agree on nothing else."
          against: "Against you was {{ card.nom }}, the parts that a family hands out: the sensible one, the difficult one, the favourite. It {{ deed }}, so those labels should matter less. Nobody was ever asked whether theirs fitted."
          close: "Siblings get on best when they take each other as they are now. Find an hour with {{ person.obj }} away from the rest of the family, and ask something that you do not already know the answer to."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "Things with {{ person.obj }} should be mostly friendly, with the odd family flare-up."
          not-yet: "It may take a while longer for things to feel easy with {{ person.obj }}."
          "no": "Expect some friction with {{ person.obj }}, though it need not become a falling-out."
          lead: "With {{ person.obj }}, stick to the matter in hand and keep old family scores out of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would like there to be peace in the family, and you are giving some thought to how."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the question of what is fair. Between brothers and sisters, a disagreement about something trivial is very soon about who has always got more."
          close: "You cannot settle the whole family's accounts, but you can keep one disagreement small. Before you next see {{ person.obj }}, decide on the one thing that matters to you and one that you will not rise to."
  housemate:
    signs:
      - "flatmate~, housemate~, roommate~, roomie~, lodger"
      - "roomate~, room|flat|house mate~, suitemate~, the flat get along|on, people i live with"
    note: "People who share a home need fairness from each other far more than they need friendship."
    counsel: "Suggest ten minutes round the kitchen table once a month, so that anything about the house has somewhere to be said."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [silence, doubt]
          "yes": "Sharing a home with {{ person.obj }} looks set to be easier than you expect."
          lead: "Living with {{ person.obj }} should go well if little annoyances get mentioned while they are still little."
          for: "{{ card.nom }}, which {{ deed }}, stands for ordinary consideration. A door shut softly and a pan washed the same day do more for a household than having things in common."
          against: "Against you was {{ card.nom }}, the thing that nobody likes to bring up. It {{ deed }}, so the air should stay clear. Everybody is a bit odd at close quarters, and it only turns sour when it gets as far as notes."
          close: "A home can take plenty of quirks if the people in it can talk. Have a cup of tea with {{ person.obj }}, and ask whether there is anything that would make sharing easier."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, others]
          almost: "You should rub along with {{ person.obj }}, once a few house rules have been said aloud."
          not-yet: "It may take some time before sharing with {{ person.obj }} feels easy."
          "no": "Expect some friction at home with {{ person.obj }}, though it can stay civil."
          lead: "Trouble with {{ person.obj }} is likeliest to come from house rules that each of you thinks are obvious."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you need in order to feel at home, and it is probably not much."
          against: "Against you is {{ card.nom }}, which {{ deed }}: things left unsaid. In a shared house people bite their tongues for six weeks and then have a row about a teaspoon."
          close: "What you need at home is easier to ask for before you are cross. Pick the one thing that matters most, and raise it with {{ person.obj }} face to face, well away from the sink."
  between-others:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, strain]
          "yes": "The two of them should come to get along, and you will not always be stuck in the middle."
          lead: "Things between those two should ease as they find something in common besides you."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for some shared interest or joke that has nothing to do with you. People who will not be talked into liking each other often drift into it over a job."
          against: "Against them was {{ card.nom }}, a jostling for position, with you as the referee. But it {{ deed }}, and each seems to be learning that there is room for both."
          close: "They are likeliest to get on when nobody is watching to see if they do. Give them something easy to do side by side, and keep your hopeful face out of it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "The two of them should learn to get along, though as allies more than as best friends."
          not-yet: "Those two need more time to get along, and you cannot do it for them."
          "no": "They may not be close as things stand, but they can learn to be civil."
          lead: "How those two get on is mostly up to them, however hard you work in the middle."
          for: "What helps is {{ card.nom }}, which {{ deed }}. You care about both and can see the good in each, which is why it is so baffling when they cannot."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: every grievance goes through you. Explain one to the other and you seem to have taken sides, and they never get any practice at sorting it out."
          close: "You can love them both without being their interpreter. Give each some time alone with you, and when a grumble about the other comes, hear it kindly and do not pass it on."
  short-stay:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, past]
          "yes": "You should get through the stay{% if known %} with {{ person.obj }}{% endif %} on good terms, and even enjoy parts of it."
          lead: "The stay{% if known %} with {{ person.obj }}{% endif %} should go well enough, provided that you all get some time apart each day."
          for: "For you is {{ card.nom }}, which {{ deed }}: goodwill with an end date. People can be remarkably nice about each other's habits when they know which day it stops."
          against: "Against you was {{ card.nom }}, the strain of being on top of one another. But it {{ deed }}, and any bad moment should blow over by the next meal. Most family rows at close quarters are really about tiredness, or the bathroom."
          close: "There is enough fondness to last the visit if you do not spend every minute together. Claim a daily walk or errand from the very first morning, before anyone can take it personally."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, past]
          almost: "You will survive the stay{% if known %} with {{ person.obj }}{% endif %}, with perhaps one sharp exchange about halfway through."
          not-yet: "It may take a few days at close quarters{% if known %} with {{ person.obj }}{% endif %} before you stop getting under each other's feet."
          "no": "Do not expect the whole stay{% if known %} with {{ person.obj }}{% endif %} to pass without friction, but it need not become a falling-out."
          lead: "The hard part of the stay{% if known %} with {{ person.obj }}{% endif %} will be having no time to yourself, so plan some."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you only have to manage a visit. Nobody's character needs reforming, and no old argument has to be won before you go back to normal."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Best behaviour lasts about three days. After that, with no door to shut, somebody's way of stacking plates begins to seem like a personal remark."
          close: "Take your breaks before you need them, and the stay will feel much shorter. Mention at the start that you like an hour on your own each day, and volunteer whenever the milk runs out."
  become-friends:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "Living together looks likely to turn into a real friendship{% if known %} with {{ person.obj }}{% endif %}."
          lead: "Friendship{% if known %} with {{ person.obj }}{% endif %} should start in the kitchen, with short chats that gradually get longer."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already share a front door, so there is nothing to arrange. People get close by being around each other in old clothes, with nothing much to say."
          against: "Against you was {{ card.nom }}, too much politeness. Each of you may be keeping out of the other's way and thinking it considerate. It {{ deed }}, so the ice should be thinning."
          close: "One easy evening could turn good manners into friendship. Make too much of something to eat, and ask {% if known %}{{ person.obj }}{% else %}whoever is home{% endif %} to help you finish it. Have something on to watch, so that nobody has to be interesting."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "You should get friendlier at home{% if known %} with {{ person.obj }}{% endif %}, though perhaps not as close as best friends."
          not-yet: "It will take more time for living together to become a friendship{% if known %} with {{ person.obj }}{% endif %}."
          "no": "Sharing a home{% if known %} with {{ person.obj }}{% endif %} may stay pleasant without turning into a close friendship."
          lead: "The way to get closer{% if known %} to {{ person.obj }}{% endif %} at home is through small offers that are easy to turn down."
          for: "{{ card.nom }}, which {{ deed }}, is the peace you already have. You get along and you would like to know each other better, which many shared homes would envy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the closed door. For some people, home is the one place where they need not talk. It can feel like a snub when it is only the end of a long day."
          close: "Keep being friendly, and let {% if known %}{{ person.obj }}{% else %}the other person{% endif %} set the pace. Say when you are making a drink or walking to the shop, and be equally cheerful about yes or no. Have some company outside the house as well."
  new-found:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "You should get on with your new-found family, after a shy first half hour."
          lead: "Expect the meeting{% if known %} with {{ person.obj }}{% endif %} to feel strange at first, and then oddly familiar."
          for: "For you is {{ card.nom }}, which {{ deed }}: curiosity on both sides. You each hold pieces of the other's story. There may be a moment when you hear your own laugh coming from across the table."
          against: "Against you was {{ card.nom }}, all the years that you did not share. There are no rules for being related to a stranger, not even about whether to hug. It {{ deed }}, so the stiffness should soon go."
          close: "Being interested in each other is plenty for a start, and feeling like family can come later. Bring a few photographs, keep the first meeting fairly short, and save the hardest questions for another day."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, past]
          almost: "You should like your new-found family, though closeness will come more slowly than liking."
          not-yet: "It will take more than one meeting for {% if known %}{{ person.obj }}{% else %}your new relatives{% endif %} to feel like family."
          "no": "There may be no instant bond{% if known %} with {{ person.obj }}{% endif %}, which is common between relatives who have only just met."
          lead: "Expect a careful, tiring first meeting{% if known %} with {{ person.obj }}{% endif %}, with most of the feelings arriving afterwards."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to know them. That is no small thing, when it may rearrange what you thought about your own family."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the reunion as it happens on television. Real relatives can be nervous, guarded, or just very different from you. They may also have their own feelings about the missing years."
          close: "Meet as two people who might become friends, and ask no more of the day than that. Choose somewhere neutral, with an easy finishing time. Have a person who knows you well ready to talk to that evening."
  parents-partner:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "You should come to like your parent's new partner, a little at a time."
          lead: "Things with your parent's new partner should begin politely, and warm up over something small."
          for: "For you is {{ card.nom }}, which {{ deed }}. You both care about the same person, and you are willing to wonder about getting on. The newcomer is probably more nervous of you than it shows."
          against: "Against you was {{ card.nom }}, the feeling that liking them would be disloyal to how things were. It is strange to see somebody else at ease in your family. It {{ deed }}, so that should soften."
          close: "You can get to know a new person at your own pace, without giving away anybody's place. Be only as friendly as you feel, and ask your parent for some time that stays just yours."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, haste]
          almost: "You should get along well enough with your parent's new partner, without becoming close."
          not-yet: "It may be a good while before you warm to your parent's new partner."
          "no": "You may not take to your parent's new partner for now, and you do not have to force it."
          lead: "Take your parent's new partner slowly, and aim for polite before you try for fond."
          for: "{{ card.nom }}, which {{ deed }}, is your own bond with your parent. It is older than this romance, and nobody else can fill your place in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a change that you did not choose, at a speed that you did not set. You can want your parent to be happy and still hate seeing a different coat on the hook."
          close: "Being civil is enough while your feelings catch up. Tell your parent privately one thing that you would like to stay the same. If the person ever makes you feel unsafe, tell somebody you trust straight away."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is likely to respond to simple friendliness from you."
    for: "You are considerate in the small ways that count at close quarters, such as remembering how somebody takes their tea."
    against: "Any wariness between you should wear off, since it often comes from not being sure of a welcome."
    close: "So a little more kindness may be all it takes to put you both at ease. Notice something that {{ they.nom }} did well, and say so."
  openness:
    with: past
    why: "The two of you have more in common than you might think."
    for: "You are open to liking people whom you would not have picked, and you ask questions that get them talking."
    against: "Fixed ideas about each other tend to give way with time, and the real person often proves easier company."
    close: "So stay curious, and let {{ they.obj }} surprise you. Find out what {{ they.nom }} could happily talk about for an hour, and listen for ten minutes."
  clarity:
    with: silence
    why: "What will make life easier is knowing where you both stand."
    for: "You are clear about your limits and pleasant in stating them, which saves the other person a great deal of guessing."
    against: "Any tiptoeing can come to an end. It should get easier for either of you to say “I would rather not” without an atmosphere."
    close: "So now is a good time to say plainly what suits you. Agree one practical thing, about time or chores or space, and ask what would suit {{ they.obj }} too."
failed:
  silence:
    with: clarity
    why: "Much depends on telling {{ person.obj }} about small annoyances before they grow."
    for: "You know what you need in order to be comfortable, and you can put it in a sentence without making it a complaint."
    against: "For the sake of peace, it is tempting to say nothing. Then it all comes out at once, and takes {{ they.obj }} completely by surprise."
    close: "So say what you need early, while you can still say it pleasantly. Choose the one thing that matters most, and word it as a request."
  past:
    with: openness
    why: "Much of the rub may come from different ideas of how things are done."
    for: "You are curious about people, and able to find an odd habit interesting before you find it annoying."
    against: "Long habit decides how a kitchen is run and what counts as rude. Each of you can offend the other just by doing what you have always done."
    close: "So be curious about {{ they.its }} habits before you take offence at them. Ask how one of them came about, and tell the story of your own."
  ideal:
    with: warmth
    why: "You do not have to be close to {{ person.obj }} in order to get along."
    for: "You have real goodwill, and you show it in ordinary courtesies that cost little and are noticed."
    against: "It is easy to think that family or housemates ought to be fond of each other. Every flat conversation then feels like a failure, and you dread the next."
    close: "So aim for courtesy first, and let closeness come in its own time. Try for ten pleasant minutes next time, and stop there."
  strain:
    with: steadiness
    why: "The hardest part is that time spent with {{ person.obj }} can be tiring."
    for: "You are even-tempered by nature, and when you have had some peace, very little gets under your skin."
    against: "Being on your best behaviour is tiring. After enough hours of it, even the sound of {{ they.its }} teaspoon can seem like a provocation."
    close: "So protect your peace, and the small things will grate less. Each day that you are together, plan an hour that is yours alone."
  others:
    with: support
    why: "Other people's opinions can easily come between the two of you."
    for: "You have someone who will back you, and who will listen when you need to let off steam."
    against: "Other people's habits are not yours to change, and friction gets worse when it is discussed with everyone but the person concerned."
    close: "So let off steam in private, and be calm and direct in person. If something needs settling, raise it when only you two are there."
  haste:
    with: steadiness
    why: "A good deal depends on what happens in the first few seconds of a disagreement."
    for: "You have self-command, and you can hold a position quietly without needing to win on the spot."
    against: "A quick retort feels wonderful for a moment. But you will be seeing {{ they.obj }} again, and it would be remembered for a long time."
    close: "So let the moment pass, and raise the matter when you are calm. Keep one phrase ready, such as “I will think about that.”"
